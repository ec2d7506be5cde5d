#pragma once
#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/board/position.h"
#include "engine/search/transposition_table.h"
#include "engine/search/tuning.h"

namespace masume::engine {

// Correction history. The evaluation misjudges a stone, or a side's threats, in much the same way
// all over one search, so its mean error is kept for each.
class Correction {
public:
    // Where a position's means are: for its last two stones, then for each side's threats.
    using Slots = std::array<std::uint16_t, 4>;

    static Slots slots_of(const Position& position) {
        const auto of_stone = [&](int age, Spot spot) {
            return static_cast<std::uint16_t>(kThreatSlots + 4 * (spot + 1) + 2 * age +
                                              position.mover());
        };
        const auto of_threats = [&](Side side) {
            return static_cast<std::uint16_t>(
                (4 * position.threats_hash(side) + 2 * side + position.mover()) % kThreatSlots);
        };
        return {of_stone(0, position.last()), of_stone(1, position.before_last()),
                of_threats(position.mover()), of_threats(position.waiter())};
    }

    int of(const Slots& slots) const {
        using namespace tuning;
        return (errors_[slots[0]] * kCorrectByLast + errors_[slots[1]] * kCorrectByBeforeLast +
                errors_[slots[2]] * kCorrectByOwnThreats +
                errors_[slots[3]] * kCorrectByTheirThreats) /
               (64 * kGrain);
    }

    // `estimate` is the static score with its correction.
    void learn(const Slots& slots, int estimate, const Finding& found) {
        if (found.score > estimate ? !found.at_least() : !found.at_most()) return;
        const int error = std::clamp(found.score - estimate, -kLargestError, kLargestError);
        const int plies = found.depth / tuning::kPly + 1;
        for (const unsigned slot : slots) {
            const int rate = slot < kThreatSlots ? std::min(tuning::kThreatsRate * plies, 256)
                                                 : std::min(tuning::kStoneRate * plies, 128);
            errors_[slot] += (error * kGrain - errors_[slot]) * rate / 512;
        }
    }

private:
    static constexpr int kGrain = 32;
    static constexpr int kLargestError = 400;
    static constexpr unsigned kThreatSlots = 1 << 15;

    std::array<std::int16_t, kThreatSlots + 4 * (kSpots + 1)> errors_{};
};

}  // namespace masume::engine
