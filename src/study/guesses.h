#pragma once
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "mines/mines_game.h"

namespace masume::study {

enum class GuessKind : std::uint8_t {
    Forced,     // No cell was safe.
    Needless,   // Another cell was proven safe.
    Blunder,    // The cell was a proven mine.
    Undecided,  // The solver reached its work limit before it found a safe cell.
};
constexpr std::array<std::string_view, 4> kGuessKindNames{"forced", "needless", "blunder",
                                                          "undecided"};

// A click that opened a cell which the numbers did not prove safe.
struct Guess {
    GuessKind kind = GuessKind::Forced;
    Cell cell = kNoCell;  // Of a chord, the riskiest that it opened.
    double mine_chance = 0;
    std::vector<Cell> safe;  // The nearest few that were proven safe.
    Message reason;
};

// Follows one game click by click, knowing only what the player could see.
class GuessFinder {
public:
    // Plays the move. The first click is never a guess.
    Result<std::optional<Guess>> play(mines::MinesGame& game, std::string_view move);
    // How often the solver has been asked.
    int solves() const { return solves_; }

private:
    // A proof stays true, so most clicks need no solver.
    std::vector<bool> proven_safe_;
    int solves_ = 0;
};

}  // namespace masume::study
