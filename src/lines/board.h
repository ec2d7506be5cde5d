#pragma once
#include <vector>

#include "grid/grid.h"
#include "lines/rule.h"

namespace masume::lines {

// The stones of one side that touch a cell along one axis, with that cell counted as theirs.
struct Run {
    Coord first;
    int length = 1;
    bool shut = false;  // Enemy stones touch both ends.
};

// Stones on a grid under a rule. Knows nothing of turns.
class Board {
public:
    explicit Board(const Rule& rule);

    const Rule& rule() const { return rule_; }
    const Grid& grid() const { return grid_; }
    Stone operator[](Cell cell) const { return stones_[cell]; }
    // Wall off the board.
    Stone at(Coord where) const {
        return grid_.contains(where) ? stones_[grid_.cell_at(where)] : Stone::Wall;
    }
    int empty_count() const { return empty_count_; }
    std::vector<Cell> cells_with(Stone stone) const;
    void put(Cell cell, Stone stone);

    Run run_through(Coord where, Coord direction, Stone side) const;
    bool wins_along(Coord where, Coord direction, Stone side) const;
    // Whether a stone of `side` on `cell` wins, or would win.
    bool wins_at(Cell cell, Stone side) const;
    // Every stone of each winning run of `side`.
    std::vector<Cell> winning_cells(Stone side) const;
    // Whether `side` could make a line with `moves` more stones, if its opponent let it.
    bool has_room(Stone side, int moves) const;
    // Neither side can make a line with the moves that are left to it, whatever the other does.
    bool is_dead(Stone to_move) const;

private:
    bool window_is_open(Coord first, Coord direction, Stone side, int moves) const;

    Rule rule_;
    Grid grid_;
    std::vector<Stone> stones_;
    int empty_count_ = 0;
};

}  // namespace masume::lines
