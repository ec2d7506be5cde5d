#pragma once
#include <vector>

#include "grid/grid.h"

namespace masume {

// Lays a regular board on itself: first mirrored left to right, if at all, then turned clockwise.
struct Symmetry {
    int turns = 0;  // Quarters of a circle on a square, sixths on a hexagon.
    bool mirrored = false;
};

int turns_in_a_circle(const Grid& grid);
// 8 on a square and 12 on a hexagon. The first changes nothing.
std::vector<Symmetry> symmetries_of(const Grid& grid);
Cell image_of(const Grid& grid, Cell cell, Symmetry symmetry);

}  // namespace masume
