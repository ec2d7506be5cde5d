#include "engine/eval/cell_evaluator.h"

#include <algorithm>

namespace masume::engine {

CellEvaluator::CellEvaluator(const Model& model, const Position& position)
    : model_(model),
      weights_(*model.weights->cells),
      position_(position),
      patterns_(model, position),
      frames_(new Frame[position.most_plies_left() + 1]),
      top_(frames_.get()),
      sums_(1 + model.line_count, weights_.empty_line),
      stride_(sums_.size()) {
    sums_.front() = {};
    top_->changes_end = position.changes().data() + position.changes().size();
    sum_up(position.changes().data());
}

void CellEvaluator::catch_up() {
    const Frame* known = top_;
    while (!known->is_summed) --known;
    ++summed_;
    if (sums_.size() == summed_ * stride_) sums_.resize(sums_.size() + stride_);
    std::copy_n(&sums_[(summed_ - 1) * stride_], stride_, top_sums().data());
    sum_up(known->changes_end);
}

void CellEvaluator::sum_up(const Change* first_change) {
    model_.kernels.update_cells(weights_, model_, {first_change, top_->changes_end}, top_sums());
    top_->verdict =
        model_.kernels.judge(weights_.movers[position_.mover()], top_sums(), patterns_.features());
    top_->is_summed = true;
}

CellEvaluator::Remembered CellEvaluator::appraise(std::uint16_t check) {
    const Verdict& found = verdict();
    const std::int64_t by_patterns = patterns_.value();
    const std::int64_t value =
        by_patterns + ((found.value * kScoreUnit + found.trust * by_patterns) >> kHeadShift);
    return {check,
            static_cast<std::int16_t>(std::clamp<std::int64_t>(value, -INT16_MAX, INT16_MAX)),
            static_cast<std::int16_t>((found.draw * kScoreUnit) >> kHeadShift)};
}

std::span<RatedMove> CellEvaluator::rate(const SpotSet& spots, RatedMove* room) {
    const std::span<RatedMove> moves = patterns_.rate(spots, room);
    const Verdict& found = verdict();
    model_.kernels.rate(weights_.movers[position_.mover()], position_, top_sums(), found, moves);
    return moves;
}

std::optional<int> draw_logit(const Model& model, const Situation& situation) {
    if (!model.weights->cells) return std::nullopt;
    const Position position(model, situation);
    return CellEvaluator(model, position).draw_logit();
}

}  // namespace masume::engine
