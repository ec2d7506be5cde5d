#pragma once
#include <concepts>
#include <span>

#include "engine/board/position.h"
#include "engine/eval/model.h"

namespace masume::engine {

// For an evaluator that cannot tell dull positions from sharp ones.
constexpr int kUsualDrawLogit = -300;

// The seam between the search and what judges its positions. An evaluator is made for one position
// and follows it. The search is compiled for each evaluator, and make_search picks one.
template <class E>
concept Evaluator = std::constructible_from<E, const Model&, const Position&> &&
                    requires(E evaluator, SpotSet spots, RatedMove* room) {
                        // The position has just played a move, or is about to take it back. Moves
                        // that are tried without asking for a value or a policy, as by the VCF
                        // search, are not told.
                        evaluator.push();
                        evaluator.pop();
                        // The logit of the mover's win rate, in kScoreUnit.
                        { evaluator.value() } -> std::same_as<int>;
                        // The same at a glance, for where it need not be exact.
                        { evaluator.rough_value() } -> std::same_as<int>;
                        // The logit of a draw, in kScoreUnit.
                        { evaluator.draw_logit() } -> std::same_as<int>;
                        // The spots in rising order, each with its promise. `room` has a place for
                        // each.
                        { evaluator.rate(spots, room) } -> std::same_as<std::span<RatedMove>>;
                    };

}  // namespace masume::engine
