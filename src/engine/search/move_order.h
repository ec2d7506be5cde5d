#pragma once
#include <algorithm>
#include <array>
#include <utility>

#include "engine/eval/evaluator.h"
#include "engine/search/experience.h"

namespace masume::engine {

// A move's number in its list and its promise, in one int that sorts by the promise. No two moves'
// keys are equal.
struct MoveKey {
    static constexpr int kNumberBits = 10;
    static constexpr int kLeast = -(1 << 30);
    static constexpr int kMost = 1 << 30;

    static int of(int number, int promise) { return promise * (1 << kNumberBits) + number; }
    static int number(int key) { return key & ((1 << kNumberBits) - 1); }
    static int promise(int key) { return key >> kNumberBits; }
};

// Where one node keeps its moves.
struct MoveRoom {
    std::array<RatedMove, kSpots> moves;
    std::array<int, kSpots> keys;
};

// Hands out moves, the most promising first. Few are ever asked for, so they are not sorted.
template <Evaluator Eval>
class MovePicker {
public:
    struct Pick {
        Spot spot = kNoSpot;
        int gap = 0;  // How much less promising it is than the best.
    };

    // `first` is handed out before any move is scored.
    MovePicker(const Position& position, Eval& evaluator, const Experience& experience,
               const SpotSet& spots, Spot first, int ply, MoveRoom& room)
        : position_(position),
          evaluator_(evaluator),
          experience_(experience),
          spots_(spots),
          ply_(ply),
          room_(room),
          first_(first != kNoSpot && spots.has(first) ? first : kNoSpot) {}

    Pick next() {
        if (first_ != kNoSpot && !std::exchange(first_given_, true)) return {first_, 0};
        if (size_ < 0) score_moves();
        if (size_ == 0) return {};
        // The largest key below the last is the next.
        int best = MoveKey::kLeast;
        for (int i = 0; i < size_; ++i)
            best = std::max(best, room_.keys[i] < last_key_ ? room_.keys[i] : MoveKey::kLeast);
        if (best == MoveKey::kLeast) return {};
        if (last_key_ == MoveKey::kMost) top_ = MoveKey::promise(best);
        last_key_ = best;
        const auto [spot, promise] = room_.moves[MoveKey::number(best)];
        if (spot == first_) return next();
        const int by_policy = top_by_policy_ - promise;
        const int by_key = top_ - MoveKey::promise(best);
        return {spot, by_policy + (by_key - by_policy) * tuning::kGapOfBonuses / 16};
    }

private:
    void score_moves() {
        const Experience::Bonuses bonuses(experience_, position_, ply_);
        int size = 0;
        int top = MoveKey::kLeast;
        for (const auto [spot, by_policy] : evaluator_.rate(spots_, room_.moves.data())) {
            top = std::max<int>(top, by_policy);
            room_.keys[size] = MoveKey::of(size, by_policy + bonuses[spot]);
            ++size;
        }
        size_ = size;
        top_by_policy_ = top;
    }

    const Position& position_;
    Eval& evaluator_;
    const Experience& experience_;
    SpotSet spots_;
    int ply_;
    MoveRoom& room_;
    Spot first_;
    bool first_given_ = false;
    int size_ = -1;
    int last_key_ = MoveKey::kMost;
    int top_ = 0;
    int top_by_policy_ = 0;
};

}  // namespace masume::engine
