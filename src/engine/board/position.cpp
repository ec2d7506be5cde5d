#include "engine/board/position.h"

#include <hwy/highway.h>

#include <algorithm>
#include <utility>

#include "base/random.h"

namespace masume::engine {
namespace {

constexpr int kMostChangesOfAMove = 1 + 2 * kMostReach * kMostAxes;

constexpr auto kStoneKeys = [] {
    std::array<std::array<std::uint64_t, kSpots>, 2> keys{};
    Random random(1);
    for (auto& side : keys) {
        for (auto& key : side) key = random.next();
    }
    return keys;
}();
constexpr std::uint64_t kTurnKey = Random(2).next();

// The build's baseline target: a row of the usual board fits in 16 bytes, so wider gains nothing.
namespace baseline = hwy::HWY_NAMESPACE;
constexpr baseline::Full128<std::int8_t> kSixteenBytes;

auto load16(const Threat* threats) {
    return baseline::Load(kSixteenBytes, reinterpret_cast<const std::int8_t*>(threats));
}

template <class Tag>
std::uint64_t bits_of(Tag tag, baseline::Mask<Tag> mask) {
    std::uint64_t bits = 0;
    baseline::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

// For the bytes of four Ripples in a row: how far from the stone each one's cell is.
constexpr auto kRippleOffsets = [] {
    std::array<std::int16_t, kMostAxes * sizeof(Ripple)> offsets{};
    for (int axis = 0; axis < kMostAxes; ++axis) {
        for (int cell = 0; cell < Ripple::kCells; ++cell)
            offsets[axis * sizeof(Ripple) + cell] = Ripple::steps_to(cell) * kAxisSteps[axis];
    }
    return offsets;
}();

CellState state_for(CellShapes shapes, std::array<const Look*, 2> looks) {
    return {shapes, {looks[0][shapes.side_number(0)], looks[1][shapes.side_number(1)]}};
}

}  // namespace

Position::Position(const RuleTables& tables, const Situation& situation)
    : tables_(&tables),
      looks_{tables.looks.front().data(), tables.looks.back().data()},
      within_reach_(StepSet::within(tables.shapes.reach())),
      ripples_(tables.shapes),
      mover_(static_cast<Side>(situation.to_move)) {
    const int empty_count = situation.board.empty_count();
    // Left unset: most of it is never reached.
    changes_.reset(new Change[(empty_count + 1) * kMostChangesOfAMove]);
    frames_.reset(new Frame[2 * empty_count + 5]);
    // The first frame only says where the changes of the second begin.
    frames_[0].changes_end = changes_.get();
    frame_ = &frames_[1];
    *frame_ = {.key = mover_ == kBlack ? 0 : kTurnKey,
               .changes_end = changes_.get(),
               .empty_count = empty_count,
               .last = to_spot(tables.grid, situation.last),
               .before_last = to_spot(tables.grid, situation.before_last)};

    for (const Cell cell : tables.grid.cells()) {
        const Spot spot = to_spot(tables.grid, cell);
        const int stone = static_cast<int>(situation.board[cell]);
        toggle(spot, stone ^ static_cast<int>(lines::Stone::Wall));
        if (stone < 2) frame_->key ^= kStoneKeys[stone][spot];
    }
    for (const Spot spot : empty_spots()) {
        CellShapes shapes{};
        for (int axis = 0; axis < tables.axes; ++axis)
            shapes = shapes.flipped(axis, tables.shapes[window(spot, axis)].bits());
        *frame_->changes_end++ = reshape(spot, state_for(shapes, looks_), frame_->counts);
    }
}

std::uint64_t Position::key_after(Spot spot) const {
    return key() ^ kStoneKeys[mover_][spot] ^ kTurnKey;
}

void Position::toggle(Spot spot, std::uint64_t bits) {
    for (int axis = 0; axis < kMostAxes; ++axis)
        lines_[line_index(spot, axis)].toggle(place_on_line(spot, axis), bits);
}

inline Change Position::reshape(Spot spot, CellState state, BothCounts& counts) {
    const CellState old = cells_[spot];
    cells_[spot] = state;
    for (Side side = 0; side < 2; ++side) {
        const Threat threat = state.looks[side].threat();
        counts[side].replace(std::exchange(threats_[side][spot], threat), threat);
    }
    return {old, state, spot};
}

Position::Frame& Position::push_frame(Spot spot) {
    const Frame& from = *frame_;
    Frame& to = *++frame_;
    to.key = from.key ^ kTurnKey;
    to.counts = from.counts;
    to.changes_end = from.changes_end;
    to.empty_count = from.empty_count;
    to.last = spot;
    to.before_last = from.last;
    return to;
}

void Position::play(Spot spot) {
    Frame& frame = push_frame(spot);
    frame.key ^= kStoneKeys[mover_][spot];
    --frame.empty_count;
    toggle(spot, toggle_for(mover_));
    mover_ ^= 1;

    // All axes go into one loop, since the processor cannot foresee where a loop ends.
    alignas(Ripple) std::array<std::uint8_t, kRippleOffsets.size()> flips;
    std::uint64_t flipped = 0;
    const int axes = tables_->axes;
    for (int axis = 0; axis < kMostAxes; ++axis) {
        if (axis == axes) break;
        const baseline::Full128<std::uint8_t> bytes;
        const Ring line = lines_[line_index(spot, axis)];
        const auto ripple =
            baseline::Load(bytes, ripples_[line.wide_window(place_on_line(spot, axis))].flips());
        baseline::Store(ripple, bytes, &flips[axis * sizeof(Ripple)]);
        const std::uint64_t same = bits_of(bytes, baseline::Eq(ripple, baseline::Zero(bytes)));
        flipped |= (~same % (1 << Ripple::kCells)) << (axis * sizeof(Ripple));
    }

    const auto looks = looks_;
    auto counts = frame.counts;
    Change* log = frame.changes_end;
    *log++ = reshape(spot, {}, counts);
    for (; flipped != 0; flipped &= flipped - 1) {
        const unsigned byte = std::countr_zero(flipped);
        const Spot next = spot + kRippleOffsets[byte];
        const auto axis = static_cast<int>(byte / sizeof(Ripple));
        const CellShapes shapes = cells_[next].shapes.flipped(axis, flips[byte]);
        *log++ = reshape(next, state_for(shapes, looks), counts);
    }
    frame.counts = counts;
    frame.changes_end = log;
}

void Position::pass() {
    push_frame(kNoSpot);
    mover_ ^= 1;
}

void Position::undo() {
    const Frame& undone = *frame_--;
    mover_ ^= 1;
    if (undone.last != kNoSpot) toggle(undone.last, toggle_for(mover_));
    for (const Change& change : std::span<const Change>(frame_->changes_end, undone.changes_end)) {
        cells_[change.spot] = change.before;
        threats_[0][change.spot] = change.before.looks[0].threat();
        threats_[1][change.spot] = change.before.looks[1].threat();
    }
}

template <class Bytes>
SpotSet Position::scan(Bytes bytes_at, Threat least) const {
    const auto below = baseline::Set(kSixteenBytes, static_cast<std::int8_t>(least) - 1);
    const auto found_at = [&](Spot first) {
        return bits_of(kSixteenBytes, baseline::Gt(bytes_at(first), below));
    };
    const bool wide = tables_->grid.width() > 16;
    const int words = (tables_->grid.height() + 1) / 2;
    SpotSet spots;
    for (int word = 0; word < words; ++word) {
        // A word holds two rows, and a row is two vectors wide.
        const Spot first = SpotSet::kSpotsAWord * word;
        std::uint64_t bits = found_at(first) | (found_at(first + 32) << 32);
        if (wide) bits |= (found_at(first + 16) << 16) | (found_at(first + 48) << 48);
        spots.set_word(word, bits);
    }
    return spots;
}

SpotSet Position::spots_from(Side side, Threat least) const {
    return scan([&](Spot first) { return load16(&threats_[side][first]); }, least);
}

SpotSet Position::lively_spots() const {
    return scan(
        [&](Spot first) {
            return baseline::Or(load16(&threats_[0][first]), load16(&threats_[1][first]));
        },
        Threat::Quiet);
}

std::uint32_t Position::threats_hash(Side side) const {
    const auto quiet = baseline::Set(kSixteenBytes, static_cast<std::int8_t>(Threat::Quiet));
    const auto* const salts = reinterpret_cast<const std::int8_t*>(kStoneKeys[0].data());
    const int step = tables_->grid.width() > 16 ? 16 : kStride;
    const Spot end = kStride * tables_->grid.height();
    auto sum = baseline::Zero(kSixteenBytes);
    for (Spot first = 0; first < end; first += step) {
        const auto threatens = baseline::Gt(load16(&threats_[side][first]), quiet);
        sum = baseline::Xor(sum, baseline::IfThenElseZero(
                                     threatens, baseline::LoadU(kSixteenBytes, salts + first)));
    }
    std::array<std::uint64_t, 2> words;
    baseline::StoreU(sum, kSixteenBytes, reinterpret_cast<std::int8_t*>(words.data()));
    const std::uint64_t mixed = words[0] * kStoneKeys[1][0] + words[1] * kStoneKeys[1][1];
    return ((mixed ^ mixed >> 32) * (kTurnKey | 1)) >> 32;
}

SpotSet Position::empty_spots() const {
    SpotSet spots;
    for (int row = 0; row < tables_->grid.height(); ++row) {
        for (int col = 0; col < tables_->grid.width(); ++col) {
            if (is_empty(spot_at({col, row}))) spots.add(spot_at({col, row}));
        }
    }
    return spots;
}

// Reads only the lines, so that trial stones cost little. lines/fouls.cpp is the plain statement of
// the same rule, and a test holds the two together.
bool Position::is_foul(Spot spot) {
    Pattern shapes{};
    for (int axis = 0; axis < tables_->axes; ++axis) shapes[axis] = black_shape(spot, axis);
    if (std::ranges::count(shapes, LineShape::Five) > 0) return false;
    if (std::ranges::count(shapes, LineShape::Foul) > 0 ||
        std::ranges::count_if(shapes, is_four) > 1)
        return true;
    if (std::ranges::count_if(shapes, is_three) < 2) return false;

    toggle(spot, toggle_for(kBlack));
    int threes = 0;
    for (int axis = 0; axis < tables_->axes && threes < 2; ++axis) {
        if (is_three(shapes[axis]) && is_real_three(spot, axis)) ++threes;
    }
    toggle(spot, toggle_for(kBlack));
    return threes > 1;
}

bool Position::is_real_three(Spot spot, int axis) {
    const Window line = window(spot, axis);
    for (const int way : {-1, 1}) {
        int steps = way;
        while (line.at(steps) == lines::Stone::Black) steps += way;
        if (line.at(steps) != lines::Stone::Empty) continue;
        const Spot end = spot + steps * kAxisSteps[axis];
        bool five = false;
        for (int across = 0; across < tables_->axes; ++across) {
            five |= black_shape(end, across) == LineShape::Five;
        }
        if (!five && black_shape(end, axis) == LineShape::OpenFour && !is_foul(end)) return true;
    }
    return false;
}

}  // namespace masume::engine
