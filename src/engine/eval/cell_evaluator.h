#pragma once
#include <optional>
#include <vector>

#include "engine/eval/pattern_evaluator.h"

namespace masume::engine {

// Corrects the pattern network's value and policy by the cell network, which sees which threats
// share a line. For weights that have one.
class CellEvaluator {
public:
    // `position` has played no move yet.
    CellEvaluator(const Model& model, const Position& position);

    void push() {
        patterns_.push();
        ++top_;
        top_->changes_end = position_.changes().data() + position_.changes().size();
        top_->is_summed = false;
        __builtin_prefetch(&remembered());
    }
    void pop() {
        patterns_.pop();
        if (top_->is_summed) --summed_;
        --top_;
    }
    int value() { return appraisal().value; }
    int rough_value() { return patterns_.value(); }
    std::span<RatedMove> rate(const SpotSet& spots, RatedMove* room);
    int draw_logit() { return appraisal().draw_logit; }

private:
    // After a move. Many nodes are never valued, so their sums are made only when needed.
    struct Frame {
        const Change* changes_end;
        Verdict verdict;
        bool is_summed;
    };

    // A search comes to the same position by many orders of moves, and at every depth.
    struct Remembered {
        std::uint16_t check;  // Never 0 in a slot that is used.
        std::int16_t value;
        std::int16_t draw_logit;
    };
    static constexpr std::size_t kRemembered = 1 << 16;

    Remembered& remembered() { return cache_[position_.key() % kRemembered]; }
    const Remembered& appraisal() {
        const auto check = static_cast<std::uint16_t>(position_.key() >> 48 | 1);
        if (remembered().check != check) remembered() = appraise(check);
        return remembered();
    }
    Remembered appraise(std::uint16_t check);
    const Verdict& verdict() {
        if (!top_->is_summed) catch_up();
        return top_->verdict;
    }
    void catch_up();
    void sum_up(const Change* first_change);
    std::span<CellVector> top_sums() { return {&sums_[summed_ * stride_], stride_}; }

    const Model& model_;
    const CellWeights& weights_;
    const Position& position_;
    PatternEvaluator patterns_;
    std::unique_ptr<Frame[]> frames_;
    Frame* top_;
    // For each frame that is summed: the pooled cells, and then each line's vector.
    std::vector<CellVector> sums_;
    std::size_t stride_;
    std::size_t summed_ = 0;
    std::vector<Remembered> cache_{kRemembered};
};
static_assert(Evaluator<CellEvaluator>);

// What the cell network says of a draw, if the weights have one.
std::optional<int> draw_logit(const Model& model, const Situation& situation);

}  // namespace masume::engine
