#pragma once
#include <array>
#include <span>
#include <string>
#include <vector>

#include "lines/rule.h"

namespace masume::lines {

// With a shorter line, the opening's black stones could win before anyone has a colour.
constexpr int kShortestSwap2Line = 4;

// Everything that is settled before the first move.
struct Setup {
    Rule rule;
    std::array<std::vector<Cell>, 2> stones;  // Set up rather than played: black's and white's.
    Stone first = Stone::Black;
    bool foul_loses = false;  // Otherwise a foul is refused.
    bool swap2 = false;
    // For records: either side may pass, a foul loses, and moves may follow the end of the game.
    bool lenient = false;
};

Result<Setup> read_setup(const Fields& fields);
// Leaves out what has its usual value, apart from the size.
Fields write_setup(const Setup& setup);

std::vector<std::string> cell_names(const Grid& grid, std::span<const Cell> cells);

}  // namespace masume::lines
