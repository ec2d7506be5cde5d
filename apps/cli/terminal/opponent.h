#pragma once
#include <optional>
#include <string>

#include "base/json.h"

namespace masume::cli {

// The engine as a player. A game's tags hold it, under the same names as in the page.
struct Opponent {
    std::string player;  // "first" or "second", like a view's `actor`.
    int level = 1;

    // From --level and --side; empty for a game between people.
    static Result<std::optional<Opponent>> from_options(const Fields& options);
    static std::optional<Opponent> from_tags(const Json& tags);
    Json tags() const;

    bool is_to_act(const Json& view) const;
    // The ply at which the person last had the move, if there is one.
    std::optional<int> undo_target(const Json& view) const;
    // The ply at which the person next has the move, or the end of the line.
    int redo_target(const Json& view) const;
};

}  // namespace masume::cli
