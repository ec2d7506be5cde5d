#pragma once
#include <memory>
#include <optional>
#include <vector>

#include "history/game.h"
#include "history/record.h"

namespace masume {

// Undo, redo and variations for every game. The game always stands at the cursor.
//
// Idle moves are kept, since they count as clicks, but are no steps of their own: they go back and
// forth with the move before them.
class History {
public:
    // Checks every move of the record, variations included, against a game that has not begun.
    static Result<History> open(std::unique_ptr<Game> game, Record record);

    const Game& game() const { return *game_; }
    const MoveTree& tree() const { return record_.tree; }
    NodeId cursor() const { return record_.cursor; }
    // The moves of the current line, idle ones aside, and how many of them have been played.
    std::vector<NodeId> steps() const;
    int ply() const { return ply_; }

    // A move not tried here before starts a variation. False if nothing changed.
    Result<bool> play(std::string_view move, std::optional<std::int32_t> ms = std::nullopt);
    bool undo();
    bool redo();
    void go_to(NodeId target);
    // Like go_to, but watching a finished game again is no help to the player.
    void replay_to(NodeId target);

    bool assisted() const { return record_.assisted; }
    void mark_assisted() { record_.assisted = true; }
    Fields& tags() { return record_.tags; }
    const Fields& tags() const { return record_.tags; }
    const Record& record();

private:
    History(std::unique_ptr<Game> game, Record record)
        : game_(std::move(game)), record_(std::move(record)) {}

    Result<> check_tree();
    void step_down(NodeId child);
    void step_up();
    void skip_idle_moves();
    void walk_to(NodeId target);

    std::unique_ptr<Game> game_;
    Record record_;
    int ply_ = 0;
};

}  // namespace masume
