#include "engine/network.h"

#include <algorithm>

namespace masume::engine {

void update_features(const Weights& weights, const BothFeatures& from,
                     std::span<const Change> changes, BothFeatures& to) {
    BothFeatures sums = from;
    for (const Change& change : changes) {
        for (Side side = 0; side < 2; ++side) {
            const Features& out = weights.sides[side].features[pattern_number(change.before[side])];
            const Features& in = weights.sides[side].features[pattern_number(change.after[side])];
            for (int lane = 0; lane < kLanes; ++lane) sums[side][lane] += in[lane] - out[lane];
        }
    }
    to = sums;
}

int network_score(const SideWeights& weights, const Features& mover, const Features& waiter) {
    std::array<std::int16_t, kInputs> inputs{};
    std::ranges::copy(waiter, std::ranges::copy(mover, inputs.begin()).out);
    std::array<int, kHidden> sums{};
    for (int pair = 0; pair < kInputs / 2; ++pair) {
        for (int unit = 0; unit < kHidden; ++unit) {
            const auto& weight = weights.hidden[pair][unit];
            sums[unit] += inputs[2 * pair] * weight[0] + inputs[2 * pair + 1] * weight[1];
        }
    }
    int total = 0;
    for (int unit = 0; unit < kHidden; ++unit) {
        const int active =
            std::clamp((sums[unit] >> kWeightShift) + weights.hidden_bias[unit], 0, kLargestHidden);
        total += active * weights.from_hidden[unit];
    }
    for (int input = 0; input < kInputs; ++input)
        total += inputs[input] * weights.from_inputs[input];
    return (((total >> kWeightShift) + weights.bias) * kScoreUnit) >> kFeatureShift;
}

}  // namespace masume::engine
