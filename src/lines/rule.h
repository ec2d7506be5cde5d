#pragma once
#include <array>
#include <cstdint>
#include <string_view>

#include "base/fields.h"
#include "grid/grid.h"

namespace masume::lines {

enum class Stone : std::uint8_t { Black, White, Empty, Wall };
constexpr std::array<std::string_view, 2> kSideNames{"black", "white"};
constexpr std::array kSides{Stone::Black, Stone::White};

constexpr Stone other(Stone side) { return side == Stone::Black ? Stone::White : Stone::Black; }
constexpr std::string_view side_name(Stone side) { return word_for(side, kSideNames); }

enum class Variant : std::uint8_t { TicTacToe, Gomoku, Standard, Renju, Caro, Hex };
constexpr std::array<std::string_view, 6> kVariantNames{"tictactoe", "gomoku", "standard",
                                                        "renju",     "caro",   "hex"};

// Which unbroken runs win.
struct Goal {
    int k = 5;
    std::array<bool, 2> overline_wins{true, true};  // For black and white.
    bool shut_run_wins = true;                      // A run of k with enemy stones at both ends.

    constexpr bool met_by(Stone side, int length, bool shut) const {
        if (length > k) return overline_wins[static_cast<int>(side)];
        return length == k && (shut_run_wins || !shut);
    }
    constexpr bool operator==(const Goal&) const = default;
};

struct Rule {
    Variant variant = Variant::Gomoku;
    Tiling tiling = Tiling::Square;
    int size = 15;  // The side, or the radius of a hexagon.
    Goal goal;
    bool fouls = false;  // Renju: black has fouls, and either side may pass.

    Grid grid() const { return Grid::regular(tiling, size); }
    std::string_view name() const { return word_for(variant, kVariantNames); }
    constexpr bool operator==(const Rule&) const = default;
};

Range size_range(Variant variant);
Range k_range(Variant variant);

// With the usual size and length.
Rule rule_of(Variant variant);
// Reads `game`, `size` and `k`.
Result<Rule> read_rule(const Fields& fields);

}  // namespace masume::lines
