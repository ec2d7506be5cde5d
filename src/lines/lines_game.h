#pragma once
#include <optional>
#include <span>
#include <vector>

#include "history/game.h"
#include "lines/board.h"
#include "lines/setup.h"

namespace masume::lines {

enum class Ending : std::uint8_t { Line, Resignation, Foul, Full, Passes, Agreement, Time };
constexpr std::array<std::string_view, 7> kEndingNames{"line",   "resignation", "foul", "full",
                                                       "passes", "agreement",   "time"};

struct Outcome {
    std::optional<Stone> winner;  // Empty for a draw.
    Ending ending = Ending::Line;
};

// A stone or a pass.
struct Turn {
    Cell cell = kNoCell;
    Stone side = Stone::Black;
};

// The two at the board. The first has black, unless Swap2 gives it to the second.
enum class Player : std::uint8_t { First, Second };
constexpr std::array<std::string_view, 2> kPlayerNames{"first", "second"};
constexpr Player other(Player player) {
    return player == Player::First ? Player::Second : Player::First;
}

enum class Swap2Stage : std::uint8_t {
    None,         // The game has no Swap2, or the colours are settled.
    Opening,      // The first player places black, white and black.
    Choice,       // The second takes a colour, or asks to add two stones.
    Adding,       // The second places white and black.
    FinalChoice,  // The first takes a colour.
};
constexpr std::array<std::string_view, 5> kSwap2StageNames{"none", "opening", "choice", "adding",
                                                           "final_choice"};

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
    bool can_pass() const { return rule().fouls && !over() && colours_settled(); }

    Swap2Stage swap2_stage() const { return state().swap2.stage; }
    // How many more stones this stage of Swap2 takes.
    int swap2_stones_left() const;
    // The words that may be played now. While there are any, no stone may be placed.
    std::vector<std::string_view> swap2_choices() const;
    // Who has this colour; nobody until Swap2 is settled.
    std::optional<Player> player_of(Stone side) const;
    // Who makes the next move, be it a stone of either colour or a choice.
    Player actor() const;

private:
    struct Swap2 {
        Swap2Stage stage = Swap2Stage::None;
        Player black = Player::First;
    };
    // What each move leaves behind, so that it can be taken back.
    struct State {
        std::size_t turns = 0;
        std::optional<Outcome> outcome;
        Swap2 swap2;
    };

    bool colours_settled() const { return swap2_stage() == Swap2Stage::None; }
    const State& state() const { return states_.back(); }
    Result<> check_open() const;
    Result<> play_word(std::string_view word);
    Result<> choose(std::string_view word);
    Failure awaited_by_swap2() const;
    Result<> pass();
    void finish_move(std::optional<Outcome> outcome, Swap2 swap2);

    Setup setup_;
    Board board_;
    std::vector<Turn> turns_;
    std::vector<State> states_;
};

}  // namespace masume::lines
