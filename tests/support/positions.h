#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "solver/position.h"

namespace masume::test {

// A true position of either tiling with at most 42 cells, and at most `hidden` of them hidden.
solver::Position small_position(Random& random, int hidden);

// By brute force, a bit for each cell: the layouts that fit these numbers and, if asked, the total.
std::vector<std::uint64_t> fitting_layouts(const solver::Position& position,
                                           std::span<const Cell> numbers, bool with_total);
std::vector<std::uint64_t> fitting_layouts(const solver::Position& position);

}  // namespace masume::test
