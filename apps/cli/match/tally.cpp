#include "cli/match/tally.h"

#include <algorithm>

#include "base/text.h"

namespace masume::cli::match {
namespace {

double rounded(double value, int digits) {
    const double scale = std::pow(10, digits);
    return std::round(value * scale) / scale + 0.0;  // The sum turns -0 into 0.
}

double mean_of(double total, std::int64_t count, int digits) {
    return count == 0 ? 0 : rounded(total / static_cast<double>(count), digits);
}

}  // namespace

void Tally::add(const PlayedGame& game) {
    if (decided()) return;
    if (std::exchange(last_pair_, game.pair()) != game.pair()) pairs_.emplace_back();
    PairScore& pair = pairs_.back();
    if (game.winner) {
        const int winner = game.engine_of(*game.winner);
        ++wins_[winner];
        ++losses_by_ending_[1 - winner][static_cast<int>(game.ending)];
        if (game.winner == lines::Stone::Black) ++black_wins_;
        if (winner == 0) pair.half_points += 2;
    } else {
        ++draws_;
        ++pair.half_points;
    }
    moves_ += std::ssize(split(game.moves, " "));
    for (const int engine : {0, 1}) timings_[engine].add(game.timings[engine]);
    if (++pair.games < 2) return;
    ++pair_counts_[pair.half_points];
    if (sprt_) ratio_ = sprt_->log_likelihood_ratio(pair_counts_);
}

Json Tally::engine_result(const Fields& terms, int engine) const {
    const std::string suffix = std::to_string(engine + 1);
    const Timing& timing = timings_[engine];
    const auto lost_by = [&](Ending ending) {
        return losses_by_ending_[engine][static_cast<int>(ending)];
    };
    return {{"command", terms.text("engine_" + suffix)},
            {"ms", parse_integer(terms.text("ms_" + suffix)).value_or(0)},
            {"mean_ms", mean_of(static_cast<double>(timing.total_us) / 1000, timing.moves, 1)},
            {"longest_ms", rounded(static_cast<double>(timing.longest_us) / 1000, 1)},
            {"time_losses", lost_by(Ending::Time)},
            {"crashes", lost_by(Ending::Crash)},
            {"illegal_moves", lost_by(Ending::Illegal)},
            {"fouls", lost_by(Ending::Foul)}};
}

Json Tally::sprt_result() const {
    if (!sprt_) return nullptr;
    const char* const verdict = ratio_ > 0 ? "pass" : "fail";
    return {{"elo0", sprt_->elo0},
            {"elo1", sprt_->elo1},
            {"llr", rounded(ratio_, 2)},
            {"bound", rounded(Sprt::kBound, 2)},
            {"verdict", decided() ? Json(verdict) : Json()}};
}

Json Tally::result(const Fields& terms, int planned) const {
    const int games = wins_[0] + wins_[1] + draws_;
    const Rating rating = rate(pairs_);
    return {{"wins", wins_[0]},
            {"losses", wins_[1]},
            {"draws", draws_},
            {"elo", rounded(rating.elo, 1)},
            {"elo_error", rounded(rating.error, 1)},
            {"score", rounded(rating.score, 4)},
            {"games", games},
            {"unplayed", decided() ? 0 : std::max(planned - games, 0)},
            {"pairs", pair_counts_},
            {"first_player_score", mean_of(black_wins_ + draws_ / 2.0, games, 4)},
            {"draw_rate", mean_of(draws_, games, 4)},
            {"mean_moves", mean_of(static_cast<double>(moves_), games, 1)},
            {"sprt", sprt_result()},
            {"engines", Json::array({engine_result(terms, 0), engine_result(terms, 1)})}};
}

}  // namespace masume::cli::match
