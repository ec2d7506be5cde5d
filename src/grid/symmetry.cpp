#include "grid/symmetry.h"

namespace masume {
namespace {

Coord mirrored_on(const Grid& grid, Coord at) {
    if (grid.tiling() == Tiling::Square) return {grid.width() - 1 - at.col, at.row};
    return {3 * (grid.width() / 2) - at.col - at.row, at.row};
}

Coord turned_on(const Grid& grid, Coord at) {
    const int col = grid.width() - 1 - at.row;
    return {col, grid.tiling() == Tiling::Square ? at.col : at.col + at.row - grid.width() / 2};
}

}  // namespace

int turns_in_a_circle(const Grid& grid) { return grid.tiling() == Tiling::Square ? 4 : 6; }

std::vector<Symmetry> symmetries_of(const Grid& grid) {
    std::vector<Symmetry> all;
    for (const bool mirrored : {false, true}) {
        for (int turns = 0; turns < turns_in_a_circle(grid); ++turns) {
            all.push_back({turns, mirrored});
        }
    }
    return all;
}

Cell image_of(const Grid& grid, Cell cell, Symmetry symmetry) {
    Coord at = grid.coord(cell);
    if (symmetry.mirrored) at = mirrored_on(grid, at);
    for (int turn = 0; turn < symmetry.turns; ++turn) at = turned_on(grid, at);
    return grid.cell_at(at);
}

}  // namespace masume
