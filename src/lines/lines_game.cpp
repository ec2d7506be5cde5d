#include "lines/lines_game.h"

#include <algorithm>

#include "grid/cell_names.h"
#include "history/notation.h"
#include "lines/fouls.h"

namespace masume::lines {

LinesGame::LinesGame(Setup setup) : setup_(std::move(setup)), board_(setup_.rule) {
    for (const Stone side : kSides) {
        for (const Cell cell : setup_.stones[static_cast<int>(side)]) board_.put(cell, side);
    }
    std::optional<Outcome> outcome;
    for (const Stone side : kSides) {
        if (!board_.winning_cells(side).empty()) outcome = Outcome{side, Ending::Line};
    }
    finish_move(outcome);
}

Result<LinesGame> LinesGame::read(const Fields& fields) {
    LinesGame game(TRY(read_setup(fields)));
    int number = 0;
    for (const std::string& move : split_moves(fields.text("moves"))) {
        TRY(at_place(move_place(++number, move), game.play(move)));
    }
    return game;
}

Result<> LinesGame::check_open() const {
    if (over()) return fail("game.over", "the game is already over");
    return {};
}

Result<Played> LinesGame::play(std::string_view move) {
    TRY(check_open());
    if (std::ranges::find(kMoveWords, move) != kMoveWords.end()) {
        TRY(play_word(move));
        return Played{std::string(move)};
    }
    const Cell cell = TRY(parse_cell_name(grid(), move));
    TRY(place(cell));
    return Played{cell_name(grid(), cell)};
}

Result<> LinesGame::play_word(std::string_view word) {
    if (word == kPass) return pass();
    if (word != kResign) return fail("lines.no_choice", "there is no colour to choose now");
    finish_move(Outcome{other(to_move()), Ending::Resignation});
    return {};
}

Result<> LinesGame::place(Cell cell) {
    TRY(check_open());
    if (board_[cell] != Stone::Empty) return fail("lines.taken", "that cell is taken");
    const Stone side = to_move();
    std::optional<Outcome> outcome;
    if (board_.wins_at(cell, side)) {
        outcome = Outcome{side, Ending::Line};
    } else if (const auto foul = side == Stone::Black ? foul_at(board_, cell) : std::nullopt) {
        if (!setup_.foul_loses) return Failure(explain(*foul));
        outcome = Outcome{Stone::White, Ending::Foul};
    }
    board_.put(cell, side);
    turns_.push_back({cell, side});
    finish_move(outcome);
    return {};
}

Result<> LinesGame::pass() {
    if (!can_pass()) return fail("lines.no_pass", "passing is allowed only in renju");
    const bool second_pass = !turns_.empty() && turns_.back().cell == kNoCell;
    turns_.push_back({kNoCell, to_move()});
    finish_move(second_pass ? std::optional(Outcome{std::nullopt, Ending::Passes}) : std::nullopt);
    return {};
}

void LinesGame::finish_move(std::optional<Outcome> outcome) {
    if (!outcome && board_.empty_count() == 0) outcome = Outcome{std::nullopt, Ending::Full};
    states_.push_back({turns_.size(), outcome});
}

void LinesGame::take_back() {
    states_.pop_back();
    if (turns_.size() == state().turns) return;
    if (turns_.back().cell != kNoCell) board_.put(turns_.back().cell, Stone::Empty);
    turns_.pop_back();
}

std::vector<Cell> LinesGame::winning_cells() const {
    const auto& result = outcome();
    if (!result || !result->winner || result->ending != Ending::Line) return {};
    return board_.winning_cells(*result->winner);
}

bool LinesGame::dead() const {
    const int empty = board_.empty_count();
    // Where a side may pass, the other could get every move.
    const int own_moves = rule().fouls ? empty : (empty + 1) / 2;
    const int other_moves = rule().fouls ? empty : empty / 2;
    return !board_.has_room(to_move(), own_moves) &&
           !board_.has_room(other(to_move()), other_moves);
}

}  // namespace masume::lines
