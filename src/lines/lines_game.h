#pragma once
#include <optional>
#include <span>
#include <vector>

#include "history/game.h"
#include "lines/board.h"
#include "lines/setup.h"

namespace masume::lines {

enum class Ending : std::uint8_t { Line, Resignation, Foul, Full, Passes };
constexpr std::array<std::string_view, 5> kEndingNames{"line", "resignation", "foul", "full",
                                                       "passes"};

struct Outcome {
    std::optional<Stone> winner;  // Empty for a draw.
    Ending ending = Ending::Line;
};

// A stone or a pass.
struct Turn {
    Cell cell = kNoCell;
    Stone side = Stone::Black;
};

// A k-in-a-row game: turns, refusals and the result.
class LinesGame final : public Game {
public:
    explicit LinesGame(Setup setup);
    // The position after a request's setup and `moves`.
    static Result<LinesGame> read(const Fields& fields);

    Result<Played> play(std::string_view move) override;
    Result<> place(Cell cell);
    void take_back() override;
    bool over() const override { return state().outcome.has_value(); }
    Fields setup_fields() const override { return write_setup(setup_); }

    const Setup& setup() const { return setup_; }
    const Rule& rule() const { return setup_.rule; }
    const Board& board() const { return board_; }
    const Grid& grid() const { return board_.grid(); }
    std::span<const Turn> turns() const { return turns_; }
    Stone to_move() const { return turns_.size() % 2 == 0 ? setup_.first : other(setup_.first); }
    const std::optional<Outcome>& outcome() const { return state().outcome; }
    std::vector<Cell> winning_cells() const;
    // Neither side can still make a line with the moves that are left to it.
    bool dead() const;
    bool can_pass() const { return rule().fouls && !over(); }

private:
    // What each move leaves behind, so that it can be taken back.
    struct State {
        std::size_t turns = 0;
        std::optional<Outcome> outcome;
    };

    const State& state() const { return states_.back(); }
    Result<> check_open() const;
    Result<> play_word(std::string_view word);
    Result<> pass();
    void finish_move(std::optional<Outcome> outcome);

    Setup setup_;
    Board board_;
    std::vector<Turn> turns_;
    std::vector<State> states_;
};

}  // namespace masume::lines
