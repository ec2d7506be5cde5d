#include "lines/board.h"

#include <algorithm>

namespace masume::lines {

Board::Board(const Rule& rule)
    : rule_(rule), grid_(rule.grid()), stones_(grid_.area(), Stone::Wall) {
    for (const Cell cell : grid_.cells()) put(cell, Stone::Empty);
}

std::vector<Cell> Board::cells_with(Stone stone) const {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid_.area(); ++cell) {
        if (stones_[cell] == stone) cells.push_back(cell);
    }
    return cells;
}

void Board::put(Cell cell, Stone stone) {
    if (stones_[cell] == Stone::Empty) --empty_count_;
    if (stone == Stone::Empty) ++empty_count_;
    stones_[cell] = stone;
}

Run Board::run_through(Coord where, Coord direction, Stone side) const {
    int before = 1;
    int after = 1;
    while (at(where + direction * -before) == side) ++before;
    while (at(where + direction * after) == side) ++after;
    return {.first = where + direction * (1 - before),
            .length = before + after - 1,
            .shut = at(where + direction * -before) == other(side) &&
                    at(where + direction * after) == other(side)};
}

bool Board::wins_along(Coord where, Coord direction, Stone side) const {
    const Run run = run_through(where, direction, side);
    return rule_.goal.met_by(side, run.length, run.shut);
}

bool Board::wins_at(Cell cell, Stone side) const {
    return std::ranges::any_of(grid_.directions(), [&](Coord direction) {
        return wins_along(grid_.coord(cell), direction, side);
    });
}

std::vector<Cell> Board::winning_cells(Stone side) const {
    std::vector<Cell> cells = cells_with(side);
    std::erase_if(cells, [&](Cell cell) { return !wins_at(cell, side); });
    return cells;
}

bool Board::window_is_open(Coord first, Coord direction, Stone side, int moves) const {
    for (int i = 0; i < rule_.goal.k; ++i) {
        const Stone stone = at(first + direction * i);
        if (stone == Stone::Empty ? --moves < 0 : stone != side) return false;
    }
    const Stone before = at(first + direction * -1);
    const Stone after = at(first + direction * rule_.goal.k);
    const int length = rule_.goal.k + (before == side || after == side ? 1 : 0);
    return rule_.goal.met_by(side, length, before == other(side) && after == other(side));
}

bool Board::is_dead(Stone to_move) const {
    const int empty = empty_count();
    // Where a side may pass, the other could get every move.
    const bool may_pass = rule().fouls;
    return !has_room(to_move, may_pass ? empty : (empty + 1) / 2) &&
           !has_room(other(to_move), may_pass ? empty : empty / 2);
}

bool Board::has_room(Stone side, int moves) const {
    for (const Cell cell : grid_.cells()) {
        for (const Coord direction : grid_.directions()) {
            if (window_is_open(grid_.coord(cell), direction, side, moves)) return true;
        }
    }
    return false;
}

}  // namespace masume::lines
