#include "engine/analysis.h"

namespace masume::engine {

Situation Situation::of(const lines::LinesGame& game) {
    Situation situation{game.board(), game.to_move()};
    for (const lines::Turn turn : game.turns())
        situation.before_last = std::exchange(situation.last, turn.cell);
    return situation;
}

Situation Situation::after(Cell cell) const {
    Situation next{board, other(to_move), cell, last};
    if (cell != kNoCell) next.board.put(cell, to_move);
    return next;
}

}  // namespace masume::engine
