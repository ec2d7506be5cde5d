#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "base/fields.h"
#include "grid/grid.h"
#include "mines/mines_game.h"

namespace masume::solver {

constexpr std::string_view kPositionLetters = "012345678?F";

// What a player can see, which is all that the solver is given. A flag is a note, not a fact.
class Position {
public:
    // Every cell hidden.
    Position(const Grid& grid, int mines)
        : grid_(grid), mines_(mines), cells_(grid.area(), kHidden) {}
    // From a character a cell: a digit, `F` flagged, anything else hidden.
    Position(const Grid& grid, int mines, std::string_view cells);
    // A mine that went off counts as hidden.
    explicit Position(const mines::MinesGame& game);

    const Grid& grid() const { return grid_; }
    // The total, flagged or not.
    int mines() const { return mines_; }
    bool is_open(Cell cell) const { return cells_[cell] < kHidden; }
    bool is_flagged(Cell cell) const { return cells_[cell] == kFlagged; }
    // Of an open cell.
    int number(Cell cell) const { return cells_[cell]; }
    // Digits, `?` and `F`.
    std::string cells() const;

    void open(Cell cell, int number) { cells_[cell] = static_cast<std::uint8_t>(number); }
    void hide(Cell cell) { cells_[cell] = kHidden; }
    void flag(Cell cell) { cells_[cell] = kFlagged; }

private:
    static constexpr std::uint8_t kHidden = kMostNeighbours + 1;
    static constexpr std::uint8_t kFlagged = kMostNeighbours + 2;

    Grid grid_;
    int mines_;
    std::vector<std::uint8_t> cells_;
};

// Reads `grid`, `mines` and `rows`. Whether the numbers agree is for `count_odds` to find.
Result<Position> read_position(const Fields& fields);

}  // namespace masume::solver
