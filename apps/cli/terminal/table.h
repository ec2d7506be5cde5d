#pragma once
#include <chrono>
#include <vector>

#include "api/facade.h"
#include "base/random.h"
#include "cli/terminal/coach.h"
#include "cli/terminal/opponent.h"

namespace masume::cli {

// A game in the terminal: turns typed lines into requests and shows what comes of them.
class Table {
public:
    explicit Table(std::uint64_t seed) : seeds_(seed), next_seed_(seed) {}

    Result<> start(const Fields& setup);
    // A refused line changes nothing.
    Result<> obey(std::string_view line);

private:
    using Clock = std::chrono::steady_clock;

    bool in_minefield() const { return view_["kind"] == "mines"; }
    Result<> send(std::string_view operation, const Fields& request = {});
    Result<> replace_game(std::string_view operation, Fields request);
    Result<> change_game(std::string_view word, std::string_view rest);
    Result<> move(std::string_view text);
    Result<> undo();
    Result<> redo();
    Result<> seat_opponent();
    std::optional<Opponent> opponent() const;
    bool engine_to_act() const;
    // The open position and a fresh seed, for the engine.
    Result<Fields> engine_request();
    // Lets the engine move for as long as it is to act, then shows the game.
    Result<> reply_and_show();
    Result<> hint();
    Result<> mark_assisted();
    Result<std::string> saved_game();
    void show() const;
    void show_help() const;

    api::Facade core_;
    Json view_;
    Coach coach_;
    std::optional<Opponent> chosen_opponent_;  // For each game that brings none of its own.
    Clock::time_point view_time_;
    std::vector<std::string> earlier_games_;  // Saves of the games that Reset and Load replaced.
    Random seeds_;
    std::uint64_t next_seed_;
};

}  // namespace masume::cli
