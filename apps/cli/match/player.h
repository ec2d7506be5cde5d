#pragma once
#include <memory>
#include <string>

#include "cli/match/plan.h"
#include "cli/match/played_game.h"
#include "cli/match/process.h"
#include "lines/lines_game.h"

namespace masume::cli::match {

// Why an engine loses without being beaten.
struct Fault {
    Ending ending;
    std::string note;
};

// The manager's side of the Gomocup protocol, for one engine.
class Player {
public:
    struct Answer {
        Coord point;
        std::int64_t us;
    };
    static constexpr Coord kPassPoint{-1, -1};

    Player(const Plan& plan, int engine) : plan_(plan), engine_(engine) {}
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    // Starts the program if it is not running. Fails if it cannot run, or refuses the board.
    Result<std::optional<Fault>> begin_game();
    tl::expected<Answer, Fault> ask_move(const lines::LinesGame& game);
    // The next game gets a fresh process.
    void dismiss() { process_.reset(); }

private:
    std::string game_terms() const;
    std::string move_request(const lines::LinesGame& game);
    // Gives the moment of sending.
    Clock::time_point send(std::string_view lines);
    // The next line that is an answer rather than chatter, in lower case.
    tl::expected<std::string, Fault> await_answer(Clock::time_point deadline);
    std::chrono::milliseconds allowance() const;

    const Plan& plan_;
    int engine_;
    std::unique_ptr<Process> process_;
    Clock::time_point answered_;
    bool has_position_ = false;
    bool has_ever_begun_ = false;
};

}  // namespace masume::cli::match
