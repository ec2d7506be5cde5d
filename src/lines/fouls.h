#pragma once
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "lines/board.h"

namespace masume::lines {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };
constexpr std::array<std::string_view, 3> kFoulNames{"overline", "double_four", "double_three"};

struct FoulPoint {
    Cell cell;
    Foul foul;
};

// The foul that a black stone on the empty `cell` would be; none outside renju.
std::optional<Foul> foul_at(const Board& board, Cell cell);
std::vector<FoulPoint> foul_points(const Board& board);
Message explain(Foul foul);

}  // namespace masume::lines
