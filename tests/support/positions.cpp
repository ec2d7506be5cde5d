#include "support/positions.h"

#include <bit>

namespace masume::test {

solver::Position small_position(Random& random, int hidden) {
    const Tiling tiling = random.below(2) == 0 ? Tiling::Square : Tiling::Hex;
    const int width = random.between(1, 7);
    const Grid grid = Grid::rectangle(tiling, width, random.between(2, hidden > 20 ? 6 : 4));
    hidden = std::min(hidden, grid.area() - 1);
    std::vector<Cell> cells = grid.cells();
    random.shuffle(cells);
    const int total = random.between(0, (hidden + 1) / 2);
    mines::Layout layout(grid);
    for (const Cell cell : std::span(cells).first(total)) layout.set_mine(cell, true);
    solver::Position position(grid, total);
    for (const Cell cell : std::span(cells).subspan(random.between((hidden + 1) / 2, hidden))) {
        position.open(cell, layout.number(cell));
    }
    return position;
}

std::vector<std::uint64_t> fitting_layouts(const solver::Position& position,
                                           std::span<const Cell> numbers, bool with_total) {
    std::uint64_t hidden = 0;
    std::vector<std::uint64_t> near(position.grid().area());
    for (const Cell cell : position.grid().cells()) {
        if (!position.is_open(cell)) hidden |= std::uint64_t{1} << cell;
        for (const Cell next : position.grid().neighbours(cell))
            near[cell] |= std::uint64_t{1} << next;
    }
    std::vector<std::uint64_t> layouts;
    for (std::uint64_t mines = hidden;; mines = (mines - 1) & hidden) {
        bool fits = !with_total || std::popcount(mines) == position.mines();
        for (auto cell = numbers.begin(); fits && cell != numbers.end(); ++cell) {
            fits = std::popcount(mines & near[*cell]) == position.number(*cell);
        }
        if (fits) layouts.push_back(mines);
        if (mines == 0) return layouts;
    }
}

std::vector<std::uint64_t> fitting_layouts(const solver::Position& position) {
    std::vector<Cell> numbers = position.grid().cells();
    std::erase_if(numbers, [&](Cell cell) { return !position.is_open(cell); });
    return fitting_layouts(position, numbers, true);
}

}  // namespace masume::test
