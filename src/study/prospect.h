#pragma once
#include <deque>
#include <optional>
#include <vector>

#include "engine/engine.h"

namespace masume::study {

// How long to think. At least one of the two is set.
struct Effort {
    std::optional<int> ms;
    std::optional<std::int64_t> nodes;

    Effort percent(int share) const;
    engine::Limits limits() const { return {.ms = ms, .nodes = nodes, .thorough = true}; }
    bool operator==(const Effort&) const = default;
};

// What the side to move can expect.
struct Prospect {
    double rate = 0.5;  // Exactly 0 or 1 only when proven.
    std::vector<Cell> line;
    int plies = 0;  // To the end of a proven game.

    bool won() const { return rate == 1; }
    bool lost() const { return rate == 0; }
    // The winner's own moves in a proven game.
    int length() const { return (plies + 1) / 2; }
    // A proof in full, but only the start of an estimate, whose later moves are guesses.
    std::vector<Cell> shown_line() const;
    // The same future, for the side that has just played `move`.
    Prospect before(Cell move) const;
};

// Weighs positions with the search and the prover. Each weighing starts from nothing, so that two
// of them can be compared, and with `nodes` their order never matters.
class Scales {
public:
    Prospect weigh(const engine::Situation& situation, const Effort& effort);
    // For the side that plays `move`, which must be legal.
    Prospect weigh_move(const engine::Situation& situation, Cell move, const Effort& effort);
    engine::Solution prove(const engine::Situation& situation, lines::Stone attacker,
                           engine::Forcing by, const Effort& effort);
    engine::Engine& fresh_engine();

private:
    static constexpr std::size_t kTableBytes = std::size_t{4} << 20;

    struct Weighed {
        engine::Situation situation;
        Effort effort;
        Prospect prospect;
    };

    Prospect search(const engine::Situation& situation, const Effort& effort);

    engine::Engine engine_{kTableBytes};
    // The position after one move is the position before the next.
    std::deque<Weighed> recent_;
};

}  // namespace masume::study
