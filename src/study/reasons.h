#pragma once
#include <string>
#include <vector>

#include "base/message.h"
#include "study/prospect.h"

// Says in words what the search found.
namespace masume::study {

struct Reason {
    Message message;
    std::vector<Cell> cells;  // What the message speaks of.
    std::vector<Cell> line;   // From the position before the move; kNoCell is a pass.
};

// Each line begins with its move, except that a resignation has none.
struct Comparison {
    Prospect best;
    Prospect played;
};

Reason explain_sound_move(const engine::Situation& situation, const Comparison& found);
Reason explain_error(Scales& scales, const engine::Situation& situation, const Comparison& found,
                     const Effort& effort);
// A resignation or a foul.
Reason explain_surrender(const engine::Situation& situation, const Comparison& found,
                         bool needless);
// Why the side that played the first move of `played` is now proven lost.
Reason explain_defeat(Scales& scales, const engine::Situation& situation, const Prospect& played,
                      const Effort& effort);

// A cell's name, or "pass".
std::string move_name(const Grid& grid, Cell cell);
// 0 and 100 are kept for what is certain.
int percent_of(double rate);

}  // namespace masume::study
