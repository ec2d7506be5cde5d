#include "solver/position.h"

#include "base/text.h"
#include "mines/board_text.h"

namespace masume::solver {

Position::Position(const Grid& grid, int mines, std::string_view cells) : Position(grid, mines) {
    for (Cell cell = 0; cell < grid.area(); ++cell) {
        if (is_digit(cells[cell])) open(cell, cells[cell] - '0');
        if (cells[cell] == 'F') flag(cell);
    }
}

Position::Position(const mines::MinesGame& game)
    : Position(game.grid(), game.setup().mines, game.position_cells()) {}

std::string Position::cells() const {
    std::string text;
    text.reserve(cells_.size());
    for (const std::uint8_t cell : cells_) text += kPositionLetters[cell];
    return text;
}

Result<Position> read_position(const Fields& fields) {
    const Tiling tiling = TRY(fields.choice<Tiling>("grid", kTilingNames, Tiling::Square));
    const std::string_view rows = TRY(fields.required("rows"));
    const mines::Drawing drawing = TRY(mines::parse_rows(tiling, rows, kPositionLetters));
    const int total = TRY(fields.integer("mines", {0, drawing.grid.area()}));
    return Position(drawing.grid, total, drawing.cells);
}

}  // namespace masume::solver
