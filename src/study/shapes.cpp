#include "study/shapes.h"

#include <algorithm>

#include "grid/cell_names.h"
#include "lines/threats.h"

namespace masume::study {
namespace {

std::optional<Shape> find_shape(const lines::Board& board, lines::Stone side,
                                lines::ThreatKind kind) {
    for (const lines::StandingThreat& threat : standing_threats(board, side)) {
        if (threat.kind == kind) return Shape{threat.stones, threat.points.front()};
    }
    return std::nullopt;
}

}  // namespace

std::string Shape::span(const Grid& grid) const {
    const auto [first, last] = std::ranges::minmax(stones, {}, [&](Cell cell) {
        return std::pair(grid.coord(cell).col, row_number(grid, grid.coord(cell).row));
    });
    return cell_name(grid, first) + (first == last ? "" : '-' + cell_name(grid, last));
}

std::optional<Shape> find_four(const lines::Board& board, lines::Stone side) {
    return find_shape(board, side, lines::ThreatKind::Four);
}

std::optional<Shape> find_open_three(const lines::Board& board, lines::Stone side) {
    return find_shape(board, side, lines::ThreatKind::OpenThree);
}

}  // namespace masume::study
