#pragma once
#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/result.h"

namespace masume::cli::match {

// The first engine's result in the games of one opening. The two are far from independent, so the
// pair is the unit of all statistics.
struct PairScore {
    int games = 0;
    int half_points = 0;
};

// How many whole pairs gave 0, 1, 2, 3 and 4 half points.
using PairCounts = std::array<int, 5>;

struct Rating {
    double score = 0.5;
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval.
};
// Finite even if one side won every game.
Rating rate(std::span<const PairScore> pairs);

// A sequential test of "the gap is elo0" against "the gap is elo1", with 5% errors of each kind.
struct Sprt {
    static constexpr double kBound = 2.944439;  // ln(0.95 / 0.05)

    double elo0 = 0;
    double elo1 = 10;

    // "ELO0,ELO1", or nothing for the usual bounds.
    static Result<Sprt> read(std::string_view text);
    std::string text() const;
    double log_likelihood_ratio(const PairCounts& counts) const;
};

}  // namespace masume::cli::match
