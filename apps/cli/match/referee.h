#pragma once
#include "cli/match/player.h"

namespace masume::cli::match {

// Runs games between one process of each engine.
class Referee {
public:
    explicit Referee(const Plan& plan) : plan_(plan), players_{{{plan, 0}, {plan, 1}}} {}

    // Empty if a stop was requested before the game ended.
    Result<std::optional<PlayedGame>> play(int number, const std::string& opening);

private:
    Result<PlayedGame> play_once(int number, const std::string& opening);
    std::optional<Fault> take_turn(lines::LinesGame& game, PlayedGame& record);
    std::optional<Ending> ending_of(const lines::LinesGame& game) const;

    const Plan& plan_;
    std::array<Player, 2> players_;
};

}  // namespace masume::cli::match
