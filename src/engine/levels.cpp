#include "engine/levels.h"

namespace masume::engine {
namespace {

constexpr std::array<Level, kLevels> kLadder{{
    {1, 0, 100, 70},
    {1, 0, 100, 47},
    {1, 0, 100, 26},
    {130, 200, 60, 12},
    {380, 140, 26, 7},
    {750, 90, 9, 5},
    {1400, 70, 0, 0},
    {4200, 16, 0, 0},
}};

// How much each LineShape catches the eye, from Dead to Five.
constexpr std::array<int, kLineShapes> kAppeal{0,  0,  1,  1,  3, 6,  8,   9,
                                               10, 12, 28, 34, 0, 22, 200, 0};

}  // namespace

const Level& level_numbered(int number) { return kLadder[std::clamp(number, 1, kLevels) - 1]; }

Spot move_at_a_glance(const Position& position, std::span<const RootMove> moves, int blind_percent,
                      Random& random) {
    const std::uint64_t attention = random.next();
    const auto directions = position.tables().grid.directions();
    const auto appeal_for = [&](Side side, Spot spot) {
        const Coord at = coord_of(spot);
        int appeal = 0;
        for (int axis = 0; axis < position.tables().axes; ++axis) {
            // The same for every cell of a line, so that a whole line goes unseen.
            const int line = at.col * directions[axis].row - at.row * directions[axis].col;
            if (Random(attention, (line * kMostAxes + axis) * 2 + side).below(100) < blind_percent)
                continue;
            appeal += kAppeal[static_cast<int>(position.shape(side, spot, axis))];
        }
        return appeal;
    };

    Spot chosen = kNoSpot;
    int best = -1;
    for (const RootMove& move : moves) {
        const int bearing = position.tables().bearing(move.spot, position.last());
        const int nearness = bearing == 1 || bearing == 2 || bearing == 6 ? 12 : 0;
        const int appeal = 4 * appeal_for(position.mover(), move.spot) +
                           3 * appeal_for(position.waiter(), move.spot) + nearness +
                           random.below(12);
        if (appeal > best) {
            best = appeal;
            chosen = move.spot;
        }
    }
    return chosen;
}

}  // namespace masume::engine
