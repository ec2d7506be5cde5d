#pragma once
#include <cmath>
#include <vector>

#include "base/json.h"
#include "cli/match/played_game.h"
#include "cli/match/statistics.h"

namespace masume::cli::match {

// The running result of a match, for the first engine.
class Tally {
public:
    explicit Tally(std::optional<Sprt> sprt) : sprt_(sprt) {}

    // Games come in order of number. None counts once the test is decided, so that the result does
    // not depend on how the games were shared out.
    void add(const PlayedGame& game);
    bool decided() const { return std::abs(ratio_) >= Sprt::kBound; }
    // `terms` are the match's, and `planned` is its number of games.
    Json result(const Fields& terms, int planned) const;

private:
    Json engine_result(const Fields& terms, int engine) const;
    Json sprt_result() const;

    std::optional<Sprt> sprt_;
    double ratio_ = 0;
    std::vector<PairScore> pairs_;
    PairCounts pair_counts_{};
    int last_pair_ = -1;
    std::array<int, 2> wins_{};
    int draws_ = 0;
    int black_wins_ = 0;
    std::int64_t moves_ = 0;
    std::array<Timing, 2> timings_;
    std::array<std::array<int, kEndingNames.size()>, 2> losses_by_ending_{};
};

}  // namespace masume::cli::match
