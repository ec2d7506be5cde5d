#pragma once
#include <algorithm>
#include <bit>
#include <optional>

#include "engine/board/patterns.h"
#include "engine/eval/evaluator.h"
#include "engine/search/node.h"
#include "engine/search/transposition_table.h"
#include "engine/search/tuning.h"

// The search's rules for looking at a node or a move less, or not at all.
namespace masume::engine {

// 16 log2(n), with straight lines between the powers of two.
constexpr int log2_sixteenths(int n) {
    const int whole = std::bit_width(static_cast<unsigned>(n)) - 1;
    return 16 * whole + ((16 * n) >> whole) - 16;
}

// The depth that a move uses up, by what it threatens.
inline int move_cost(Threat threat, bool threatened) {
    if (threat >= kLeastFour) return threatened ? tuning::kCounterFourCost : tuning::kFourCost;
    if (threatened) return tuning::kDefenceCost;
    return threat >= Threat::Three ? tuning::kThreeCost : tuning::kQuietCost;
}

// The part of a reduction that all of a node's moves share, and the part for what a move threatens.
inline int reduction_at(const Node& node, int estimate, bool threatened) {
    constexpr int kLargestDeficit = 512;
    const int deficit = std::clamp(node.alpha - estimate, 0, kLargestDeficit);
    return (node.expects_cut ? tuning::kReduceAtCut : 0) -
           (node.on_pv() ? tuning::kReduceLessOnPv : 0) -
           (threatened ? tuning::kReduceLessDefending : 0) +
           tuning::kReduceByDeficit * deficit / 256;
}
inline int reduction_of(Threat threat, bool threatened) {
    if (threat == Threat::Four) return tuning::kReduceLoneFour;
    return threat >= Threat::Three && !threatened ? -tuning::kReduceLessAttacking : 0;
}

// Late-move reduction: the depth to take off the move that is tried after `rank` others.
inline int late_move_reduction(int depth, int rank) {
    return tuning::kReduceByRank * log2_sixteenths(depth / tuning::kPly + 1) *
           log2_sixteenths(rank + 1) / 4096;
}

// The root drops no move, and its policy counts only in so far as the search has not overruled it.
inline int root_reduction(int depth, int rank, int gap) {
    constexpr int kTrustedRank = 8;
    return late_move_reduction(depth, rank) +
           tuning::kReduceRootByGap * gap * std::min(rank, kTrustedRank) / (256 * kTrustedRank);
}

// Late-move pruning, by the count of moves tried and by the gap in promise to the best of them.
inline bool is_past_count(int depth, int rank) {
    using namespace tuning;
    return 16 * rank >= kCountBase + depth * (kCountSlope + kCountCurve * depth / 256) / kPly;
}
inline int widest_gap(int depth, bool threatened) {
    using namespace tuning;
    return kGapBase + kGapSlope * depth / kPly + (threatened ? kGapDefending : 0);
}

// How far above the window a static score has to be for reverse futility pruning.
inline int futility_margin(int depth, bool threatened, bool improving) {
    using namespace tuning;
    return std::max(0, kFutilityBase + kFutilitySlope * depth / kPly +
                           (threatened ? kFutilityThreatened : 0) -
                           (improving ? kFutilityImproving : 0));
}

// How far below the window a static score has to be for razoring.
inline int razor_margin(int depth, int fours) {
    using namespace tuning;
    return kRazorBase + kRazorByFour * fours +
           depth * (kRazorSlope + kRazorCurve * depth / kPly) / kPly;
}

// A margin for a position with this logit of a draw. The duller it is, the less a search can
// change.
inline int for_dullness(int margin, int draw_logit) {
    constexpr int kSharpest = -1000;
    constexpr int kDullest = 400;
    const int dullness = std::clamp(draw_logit, kSharpest, kDullest) - kUsualDrawLogit;
    return margin * (256 - tuning::kMarginByDraw * dullness / 256) / 256;
}

// Whether the transposition table's finding makes a search needless. A proof holds at any depth.
inline bool cuts_off(const Finding& known, int alpha, int beta, int depth) {
    if (known.depth < depth && !known.is_proof()) return false;
    return known.score >= beta ? known.at_least() : known.score <= alpha && known.at_most();
}

// The static score, unless a search has already shown it to be too high or too low.
inline int refined(int estimate, const std::optional<Finding>& known) {
    if (!known || is_proven(known->score)) return estimate;
    return (known->score > estimate ? known->at_least() : known->at_most()) ? known->score
                                                                            : estimate;
}

}  // namespace masume::engine
