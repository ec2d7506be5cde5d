#pragma once
#include "grid/symmetry.h"
#include "history/history.h"
#include "lines/lines_game.h"
#include "mines/mines_game.h"

namespace masume::api {

// An open game of either family, with its history.
class Session {
public:
    // `deal` and `seed` lay the mines if the record has none yet.
    static Result<Session> open(Record record, mines::Deal deal, std::uint64_t seed);

    // Rotates or mirrors a game of lines, with its set-up stones and every variation.
    void transform(Symmetry symmetry);

    History& history() { return history_; }
    const History& history() const { return history_; }
    // One of these is null.
    const lines::LinesGame* lines() const { return lines_; }
    const mines::MinesGame* mines() const { return mines_; }
    mines::MinesGame* mines() { return mines_; }

private:
    explicit Session(History history) : history_(std::move(history)) {}

    History history_;
    const lines::LinesGame* lines_ = nullptr;
    mines::MinesGame* mines_ = nullptr;
};

}  // namespace masume::api
