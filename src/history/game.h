#pragma once
#include <string>
#include <string_view>

#include "base/fields.h"
#include "base/result.h"

namespace masume {

struct Played {
    std::string move;   // In its one standard spelling.
    bool idle = false;  // It changed nothing, like a wasted click.
};

// All that History needs of a game's rules.
class Game {
public:
    virtual ~Game() = default;

    // A refused move changes nothing.
    virtual Result<Played> play(std::string_view move) = 0;
    // Takes back the last move that `play` accepted.
    virtual void take_back() = 0;
    virtual bool over() const = 0;
    // With the moves, these give the same game again.
    virtual Fields setup_fields() const = 0;
};

}  // namespace masume
