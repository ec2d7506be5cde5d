#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"
#include "grid/grid.h"

namespace masume {

// `h8`. Row 1 is at the bottom of a square board and at the top of a hexagon.
std::string cell_name(const Grid& grid, Cell cell);
int row_number(const Grid& grid, int row);

// Reads `h8` in lower case and, on a hexagon, `(s,q,r)`.
Result<Cell> parse_cell_name(const Grid& grid, std::string_view name);

// `3,4`: column and row from 0 at the top left.
std::string coord_name(Coord at);
std::optional<Coord> parse_coord(std::string_view text);
Result<Cell> parse_coord_on(const Grid& grid, std::string_view text);

}  // namespace masume
