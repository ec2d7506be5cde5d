#include "grid/grid.h"

#include <algorithm>
#include <cstdlib>

namespace masume {
namespace {

constexpr std::array<Coord, 8> kSquareSteps{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
constexpr std::array<Coord, 6> kAxialSteps{{{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}};
constexpr std::array<Coord, 6> kEvenRowSteps{{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}};
constexpr std::array<Coord, 6> kOddRowSteps{{{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}};
// A hexagon has the first three.
constexpr std::array<Coord, 4> kAxes{{{1, 0}, {0, 1}, {1, -1}, {1, 1}}};

}  // namespace

std::vector<Cell> Grid::cells() const {
    std::vector<Cell> all;
    all.reserve(area());
    for (Cell cell = 0; cell < area(); ++cell) {
        if (has_cell(cell)) all.push_back(cell);
    }
    return all;
}

std::span<const Coord> Grid::steps_from(int row) const {
    if (shape_ == Shape::Square) return kSquareSteps;
    if (shape_ == Shape::Hexagon) return kAxialSteps;
    return row % 2 == 0 ? kEvenRowSteps : kOddRowSteps;
}

Neighbours Grid::neighbours(Cell cell) const {
    const Coord at = coord(cell);
    Neighbours found;
    for (const Coord step : steps_from(at.row)) {
        const Cell next = cell_at(at + step);
        if (next != kNoCell) found.add(next);
    }
    return found;
}

int Grid::most_neighbours() const {
    // On a board two cells across, the fullest cell may be left of or above the centre.
    int most = neighbours(centre()).size();
    for (const Cell cell : neighbours(centre())) most = std::max(most, neighbours(cell).size());
    return most;
}

int Grid::distance(Cell from, Cell to) const {
    const Coord a = coord(from);
    const Coord b = coord(to);
    const int rows = std::abs(a.row - b.row);
    if (shape_ == Shape::Square) return std::max(rows, std::abs(a.col - b.col));
    const int halves = std::abs(half_column(a) - half_column(b));
    return rows + std::max(0, (halves - rows) / 2);
}

std::span<const Coord> Grid::directions() const {
    return std::span(kAxes).first(shape_ == Shape::Square ? 4 : 3);
}

int Grid::half_column(Coord at) const {
    if (shape_ == Shape::Square) return 2 * at.col;
    return 2 * at.col + (shape_ == Shape::Hexagon ? at.row - width_ / 2 : at.row % 2);
}

}  // namespace masume
