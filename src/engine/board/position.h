#pragma once
#include <array>
#include <memory>
#include <span>

#include "engine/analysis.h"
#include "engine/board/ripples.h"
#include "engine/board/rule_tables.h"
#include "engine/board/threat_counts.h"

namespace masume::engine {

// What a stone on a cell would make. The looks are black's and white's.
struct CellState {
    CellShapes shapes;
    std::array<Look, 2> looks;
};

// A cell before and after a move.
struct Change {
    CellState before;
    CellState after;
    std::int32_t spot;
};

// A board on which every empty cell knows what a stone there would make. A move refreshes only the
// cells on its own lines.
class Position {
public:
    Position(const RuleTables& tables, const Situation& situation);

    const RuleTables& tables() const { return *tables_; }
    Side mover() const { return mover_; }
    Side waiter() const { return mover_ ^ 1; }
    std::uint64_t key() const { return frame_->key; }
    std::uint64_t key_after(Spot spot) const;
    int empty_count() const { return frame_->empty_count; }
    Spot last() const { return frame_->last; }
    Spot before_last() const { return frame_->before_last; }

    void play(Spot spot);
    void pass();
    void undo();
    // What the last move changed. Before any move: each empty cell, from having no look at all.
    // Each move's changes follow those of the move before in memory.
    std::span<const Change> changes() const {
        return {frame_[-1].changes_end, frame_->changes_end};
    }
    // A pass may come between any two stones.
    int most_plies_left() const { return 2 * empty_count() + 3; }

    int count(Side side, Count kind) const { return frame_->counts[side][kind]; }
    bool has(Side side, Count kind) const { return count(side, kind) != 0; }
    bool is_empty(Spot spot) const { return window(spot, 0).at(0) == lines::Stone::Empty; }
    const CellState& state(Spot spot) const { return cells_[spot]; }
    // These three are None, 0 and stale on a taken cell.
    Threat threat(Side side, Spot spot) const { return threats_[side][spot]; }
    Look look(Side side, Spot spot) const { return cells_[spot].looks[side]; }
    LineShape shape(Side side, Spot spot, int axis) const {
        return cells_[spot].shapes.of(side, axis);
    }
    // The shape if `stone` stood `steps` away along the axis.
    LineShape shape_with(Side side, Spot spot, int axis, int steps, Side stone) const {
        return tables_->shapes[window(spot, axis).with_stone(steps, stone)][side];
    }
    // The other empty cells within reach along an axis.
    StepSet empty_along(Spot spot, int axis) const {
        return window(spot, axis).empty_among(within_reach_);
    }

    SpotSet spots_from(Side side, Threat least) const;
    // Cells where either side would build on its stones.
    SpotSet lively_spots() const;
    SpotSet empty_spots() const;
    // Of the cells where the side can make a three or better. The same on every platform.
    std::uint32_t threats_hash(Side side) const;

    bool has_fouls(Side side) const { return tables_->rule.fouls && side == kBlack; }
    // For an empty cell and the side to move.
    bool is_legal(Spot spot) { return !may_be_foul(threat(mover_, spot)) || !is_foul(spot); }
    // Whether a black stone on an empty cell would be a foul.
    bool is_foul(Spot spot);

private:
    static constexpr int kLinesAnAxis = 2 * kStride;
    using BothCounts = std::array<ThreatCounts, 2>;

    // The state after a move.
    struct Frame {
        std::uint64_t key;
        BothCounts counts;
        Change* changes_end;
        int empty_count;
        Spot last;
        Spot before_last;
    };

    // Which of lines_ runs through `spot` along an axis, and where on it the spot lies.
    static int line_index(Spot spot, int axis) {
        const auto [col, row] = coord_of(spot);
        return kLinesAnAxis * axis + std::array{row, col, col + row, col - row + kStride}[axis];
    }
    static int place_on_line(Spot spot, int axis) {
        return axis == 1 ? coord_of(spot).row : coord_of(spot).col;
    }
    Window window(Spot spot, int axis) const {
        return lines_[line_index(spot, axis)].window(place_on_line(spot, axis));
    }
    LineShape black_shape(Spot spot, int axis) const {
        return tables_->shapes[window(spot, axis)][kBlack];
    }
    void toggle(Spot spot, std::uint64_t bits);

    Frame& push_frame(Spot spot);
    Change reshape(Spot spot, CellState state, BothCounts& counts);
    bool is_real_three(Spot spot, int axis);
    template <class Bytes>
    SpotSet scan(Bytes bytes_at, Threat least) const;

    const RuleTables* tables_;
    std::array<const Look*, 2> looks_;
    StepSet within_reach_;
    Ripples ripples_;
    Side mover_;
    std::array<Ring, std::size_t{kLinesAnAxis} * kMostAxes> lines_{};
    std::array<CellState, kSpots> cells_{};
    // Apart from cells_, so that a row can be scanned at once.
    alignas(32) std::array<std::array<Threat, kSpots>, 2> threats_{};
    std::unique_ptr<Change[]> changes_;
    std::unique_ptr<Frame[]> frames_;
    Frame* frame_;
};

}  // namespace masume::engine
