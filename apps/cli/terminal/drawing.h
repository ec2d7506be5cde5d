#pragma once
#include <string>

#include "base/json.h"

namespace masume::cli {

// The facade's view of a game as lines of text: the board, then how the game stands.
std::string draw_game(const Json& view, bool colour);

}  // namespace masume::cli
