#pragma once
#include <memory>

#include "engine/eval/evaluator.h"
#include "engine/eval/policy.h"

namespace masume::engine {

// Sums a vector for each pattern on the board, and feeds the sums to a small network.
class PatternEvaluator {
public:
    // `position` has played no move yet.
    PatternEvaluator(const Model& model, const Position& position);

    void push() {
        ++top_;
        top_->changes = position_.changes();
        top_->is_summed = false;
        top_->value = kUnvalued;
    }
    void pop() { --top_; }
    int value() {
        if (top_->value == kUnvalued) top_->value = score();
        return top_->value;
    }
    int rough_value() { return value(); }
    static int draw_logit() { return kUsualDrawLogit; }
    PatternPolicy policy() const { return {model_, position_}; }
    std::span<RatedMove> rate(const SpotSet& spots, RatedMove* room) const {
        const PatternPolicy by_patterns = policy();
        RatedMove* end = room;
        for (const Spot spot : spots)
            *end++ = {static_cast<std::int16_t>(spot),
                      static_cast<std::int16_t>(by_patterns.promise(spot))};
        return {room, end};
    }
    const BothFeatures& features();

private:
    static constexpr int kUnvalued = INT32_MIN;

    // The sums after a move. Most nodes are never valued, so they are made only when needed.
    struct Frame {
        BothFeatures features;
        std::span<const Change> changes;
        int value;
        bool is_summed;
    };

    int score();

    const Model& model_;
    const Position& position_;
    std::unique_ptr<Frame[]> frames_;
    Frame* top_;
};
static_assert(Evaluator<PatternEvaluator>);

}  // namespace masume::engine
