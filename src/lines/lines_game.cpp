#include "lines/lines_game.h"

#include <algorithm>

#include "grid/cell_names.h"
#include "history/notation.h"
#include "lines/fouls.h"
#include "lines/messages.h"

namespace masume::lines {

LinesGame::LinesGame(Setup setup)
    : setup_(std::move(setup)), board_(setup_.rule), openings_{Opening(*setup_.opening)} {
    for (const Stone side : kSides) {
        for (const Cell cell : setup_.stones[static_cast<int>(side)]) board_.put(cell, side);
    }
    std::optional<Outcome> outcome;
    for (const Stone side : kSides) {
        if (!setup_.stones[static_cast<int>(side)].empty() && !board_.winning_cells(side).empty()) {
            outcome = Outcome{side, Ending::Line};
        }
    }
    finish_move(Seat::First, outcome);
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
    if (over() && !setup_.lenient) return fail(msg("game.over"));
    return {};
}

Result<Played> LinesGame::play(std::string_view move) {
    TRY(check_open());
    switch (const MoveKind kind = kind_of(move)) {
        case MoveKind::Ending: return Played{std::string(end_by(move))};
        case MoveKind::Pass: TRY(pass()); break;
        case MoveKind::Choice:
        case MoveKind::Offer: TRY(step_in_opening(move)); break;
        case MoveKind::Plain:
        case MoveKind::Pick: TRY(put_stone(TRY(parse_cell_name(grid(), cell_in(move))), kind));
    }
    return Played{spell(move)};
}

Result<> LinesGame::place(Cell cell) {
    TRY(check_open());
    return put_stone(cell, MoveKind::Plain);
}

std::string LinesGame::spell(std::string_view move) const {
    const MoveKind kind = kind_of(move);
    if (kind != MoveKind::Plain && kind != MoveKind::Offer && kind != MoveKind::Pick) {
        return std::string(move);
    }
    const std::string_view name = cell_in(move);
    const auto cell = parse_cell_name(grid(), name);
    if (!cell) return std::string(move);
    return std::string(move.substr(0, move.size() - name.size())) + cell_name(grid(), *cell);
}

std::string LinesGame::move_for(Cell cell) const {
    std::string_view prefix;
    if (opening().may_offer()) prefix = kOffer;
    if (opening().awaits(Task::Pick)) prefix = kPick;
    return std::string(prefix) + cell_name(grid(), cell);
}

std::string_view LinesGame::end_by(std::string_view word) {
    if (word == resignation_of(actor())) word = kResign;
    if (word == kAgreeDraw) {
        finish_move(actor(), Outcome{std::nullopt, Ending::Agreement});
        return word;
    }
    const Seat loser = word == kResign || word == kTimeout ? actor() : other(actor());
    const Stone winner = opening().holder(Stone::Black) == loser ? Stone::White : Stone::Black;
    finish_move(loser, Outcome{winner, word == kTimeout ? Ending::Time : Ending::Resignation});
    return word;
}

Result<> LinesGame::step_in_opening(std::string_view move) {
    if (opening().over()) return fail(msg("lines.no_choice"));
    const Seat mover = actor();
    Opening next = opening();
    if (kind_of(move) == MoveKind::Offer) {
        TRY(next.offer(board_, TRY(parse_cell_name(grid(), cell_in(move)))));
    } else {
        TRY(next.choose(board_, move));
    }
    openings_.push_back(std::move(next));
    finish_move(mover, std::nullopt);
    return {};
}

Result<> LinesGame::put_stone(Cell cell, MoveKind kind) {
    const Seat mover = actor();
    std::optional<Opening> next;
    if (!opening().over()) {
        next = opening();
        TRY(kind == MoveKind::Pick ? next->pick(board_, cell) : next->place(board_, cell));
    } else if (kind == MoveKind::Pick) {
        return fail(msg("lines.no_choice"));
    }
    if (board_[cell] != Stone::Empty) return fail(msg("lines.taken"));
    const Stone side = to_move();
    std::optional<Outcome> outcome;
    if (board_.wins_at(cell, side)) {
        outcome = Outcome{side, Ending::Line};
    } else if (const auto foul = side == Stone::Black ? foul_at(board_, cell) : std::nullopt) {
        if (!setup_.foul_loses && !setup_.lenient) return Failure(explain(*foul));
        outcome = Outcome{Stone::White, Ending::Foul};
    }
    board_.put(cell, side);
    turns_.push_back({cell, side});
    if (next) openings_.push_back(*std::move(next));
    finish_move(mover, outcome);
    return {};
}

Result<> LinesGame::pass() {
    if (!opening().over()) return opening().awaited(board_);
    if (!can_pass() && !setup_.lenient) return fail(msg("lines.no_pass"));
    const Seat mover = actor();
    const bool second_pass = rule().fouls && !turns_.empty() && turns_.back().cell == kNoCell;
    turns_.push_back({kNoCell, to_move()});
    finish_move(mover,
                second_pass ? std::optional(Outcome{std::nullopt, Ending::Passes}) : std::nullopt);
    return {};
}

bool LinesGame::foul_may_lapse() const {
    const auto& result = outcome();
    return setup_.lenient && result && result->ending == Ending::Foul;
}

void LinesGame::finish_move(Seat mover, std::optional<Outcome> outcome) {
    if (!states_.empty()) {
        // A record's moves after a win do not change who won.
        const auto& before = state().outcome;
        const bool played_on = turns_.size() > state().turns;
        if (before && before->winner && !(foul_may_lapse() && played_on)) outcome = before;
    }
    if (!outcome && board_.empty_count() == 0) outcome = Outcome{std::nullopt, Ending::Full};
    states_.push_back({static_cast<std::uint32_t>(turns_.size()),
                       static_cast<std::uint16_t>(openings_.size() - 1), outcome, mover});
}

void LinesGame::take_back() {
    states_.pop_back();
    if (openings_.size() > state().opening + 1U) openings_.pop_back();
    if (turns_.size() == state().turns) return;
    if (turns_.back().cell != kNoCell) board_.put(turns_.back().cell, Stone::Empty);
    turns_.pop_back();
}

Seat LinesGame::actor() const {
    return opening().over() ? opening().holder(to_move()) : opening().actor();
}

// A game that ends in its opening leaves each seat with the colour that it held.
std::optional<Seat> LinesGame::seat_of(Stone side) const {
    if (!over() && !opening().colours_settled()) return std::nullopt;
    return opening().holder(side);
}

std::optional<Seat> LinesGame::winning_seat() const {
    const auto& result = outcome();
    if (!result || !result->winner) return std::nullopt;
    return opening().holder(*result->winner);
}

std::vector<Cell> LinesGame::winning_cells() const {
    const auto& result = outcome();
    if (!result || !result->winner || result->ending != Ending::Line) return {};
    return board_.winning_cells(*result->winner);
}

bool LinesGame::dead() const { return board_.is_dead(to_move()); }

}  // namespace masume::lines
