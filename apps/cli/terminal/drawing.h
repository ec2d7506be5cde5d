#pragma once
#include <string>

#include "base/json.h"

namespace masume::cli {

// The facade's view of a game as lines of text: the board, then how the game stands.
std::string draw_game(const Json& view, bool colour);

// Cells as [x, y].
struct Highlights {
    Json numbers = Json::array();  // In round brackets.
    Json answer;                   // In square ones.
};
// The board alone.
std::string draw_minefield(const Json& view, const Highlights& highlights, bool colour);
// `chances` are rows of numbers, null where a cell is open.
std::string draw_odds(const Json& view, const Json& chances, bool colour);

}  // namespace masume::cli
