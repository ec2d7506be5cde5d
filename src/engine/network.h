#pragma once
#include <span>

#include "engine/weights.h"

namespace masume::engine {

// A cell's looks for black and white, before and after a move.
struct Change {
    std::array<Look, 2> before;
    std::array<Look, 2> after;
    std::uint32_t shapes_before;
    std::int32_t spot;
};

using BothFeatures = std::array<Features, 2>;

// Sums wrap around, so taking a pattern out always undoes putting it in.
void update_features(const Weights& weights, const BothFeatures& from,
                     std::span<const Change> changes, BothFeatures& to);

// The logit of the mover's win rate, in kScoreUnit.
int network_score(const SideWeights& weights, const Features& mover, const Features& waiter);

}  // namespace masume::engine
