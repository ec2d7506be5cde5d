#pragma once

// The search's constants, as MASUME_TUNED(name, value, least, most, step). In the tuner's build
// they are variables, which it moves by `step` either way (docs/training.md).
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#ifdef MASUME_TUNABLE
#include <string_view>
#include <vector>

namespace masume::engine::tuning {
struct Tunable {
    std::string_view name;
    int* value;
    int least;
    int most;
    int step;
};
inline std::vector<Tunable> tunables;
}  // namespace masume::engine::tuning

#define MASUME_TUNED(name, value, least, most, step) \
    inline int name = value;                         \
    inline const bool name##IsListed =               \
        (tunables.push_back({#name, &(name), least, most, step}), true)
#else
#define MASUME_TUNED(name, value, least, most, step) constexpr int name = value
#endif
// NOLINTEND(bugprone-macro-parentheses)

// Depths are in sixteenths of a ply, margins in score and gaps in policy.
namespace masume::engine::tuning {

constexpr int kPly = 16;
// The depth that a quiet move uses up, which sets the scale of the rest.
constexpr int kQuietCost = kPly;

// The depth that other moves use up. A forced block uses none.
MASUME_TUNED(kDefenceCost, 6, 0, 24, 4);
MASUME_TUNED(kThreeCost, 11, 4, 32, 4);
MASUME_TUNED(kFourCost, 9, 2, 40, 5);
MASUME_TUNED(kCounterFourCost, 3, 0, 40, 6);

// Reverse futility pruning and razoring: a margin, and its growth with the plies and their square.
MASUME_TUNED(kFutilityBase, 99, -60, 300, 35);
MASUME_TUNED(kFutilitySlope, 73, 0, 200, 16);
MASUME_TUNED(kFutilityThreatened, 117, -200, 400, 60);
MASUME_TUNED(kFutilityImproving, 72, -100, 200, 35);
MASUME_TUNED(kRazorBase, 45, 0, 600, 60);
MASUME_TUNED(kRazorSlope, 74, 0, 300, 30);
MASUME_TUNED(kRazorCurve, 20, 0, 60, 6);
// Each four that the mover can make widens the razor's.
MASUME_TUNED(kRazorByFour, 4, 0, 60, 12);
// Both margins narrow as the logit of a draw rises.
MASUME_TUNED(kMarginByDraw, 38, -20, 80, 18);

// The evaluation takes a threat against the mover a little too hard.
MASUME_TUNED(kThreatenedBonus, 22, -40, 160, 30);

// How far outside the window the rough value will do at the horizon.
MASUME_TUNED(kGlanceAbove, 488, 0, 1200, 120);
MASUME_TUNED(kGlanceBelow, 418, 0, 1200, 150);

// Late-move pruning: moves are dropped past a count, or this far below the most promising one.
MASUME_TUNED(kCountBase, 29, 0, 200, 20);
MASUME_TUNED(kCountSlope, 18, 0, 80, 9);
MASUME_TUNED(kCountCurve, 76, 0, 160, 24);
MASUME_TUNED(kGapBase, 224, 20, 400, 40);
MASUME_TUNED(kGapSlope, 47, 0, 100, 12);
MASUME_TUNED(kGapDefending, 10, -100, 400, 60);
// The sixteenths of the search's own bonuses that count in a gap.
MASUME_TUNED(kGapOfBonuses, 1, 0, 16, 6);

// Late-move reduction: late moves are tried at a lesser depth first.
MASUME_TUNED(kReduceByRank, 47, 0, 200, 22);
MASUME_TUNED(kReduceByGap, 50, 0, 160, 18);
MASUME_TUNED(kReduceRootByGap, 35, 0, 120, 22);
MASUME_TUNED(kReduceAtCut, 3, -8, 48, 9);
MASUME_TUNED(kReduceLessOnPv, 25, -8, 48, 9);
MASUME_TUNED(kReduceLessDefending, 4, -16, 48, 9);
MASUME_TUNED(kReduceLessAttacking, 29, -24, 32, 8);
MASUME_TUNED(kReduceLoneFour, 42, -16, 64, 14);
MASUME_TUNED(kReduceByDeficit, 21, -16, 64, 12);
MASUME_TUNED(kReduceWithoutMove, 8, 0, 40, 7);

// Singular extension: a move that alone holds the score is searched deeper, and one of many less.
MASUME_TUNED(kSingularDepth, 146, 32, 200, 24);
MASUME_TUNED(kSingularMargin, 96, 16, 400, 45);
// More than a threat and its answer cost on average makes deep searches explode, which games as
// short as the tuner's never reach.
MASUME_TUNED(kSingularExtension, 6, 0, 10, 4);
MASUME_TUNED(kPluralReduction, 1, 0, 40, 8);

// What the search has learned, as a bonus to the policy.
MASUME_TUNED(kHistoryWeight, 276, 0, 400, 50);
MASUME_TUNED(kAfterLastWeight, 98, 0, 400, 60);
MASUME_TUNED(kAfterOwnWeight, 126, 0, 400, 60);
MASUME_TUNED(kHistoryStep, 11, 4, 200, 14);
MASUME_TUNED(kContinuationStep, 103, 4, 400, 40);
MASUME_TUNED(kKillerBonus, 21, 0, 250, 35);
MASUME_TUNED(kCounterBonus, 76, 0, 250, 35);

// Correction history: the sixty-fourths of the mean errors that are added to a static score, and
// how fast those means follow the latest error.
MASUME_TUNED(kCorrectByLast, 49, 0, 96, 16);
MASUME_TUNED(kCorrectByBeforeLast, 26, 0, 96, 16);
MASUME_TUNED(kCorrectByOwnThreats, 49, 0, 96, 18);
MASUME_TUNED(kCorrectByTheirThreats, 46, 0, 96, 18);
MASUME_TUNED(kStoneRate, 39, 2, 64, 10);
MASUME_TUNED(kThreatsRate, 75, 2, 200, 28);

// The most fours of a VCF, and the depth from which a new node looks for one before its moves.
MASUME_TUNED(kFoursAtHorizon, 14, 2, 20, 3);
MASUME_TUNED(kFoursFirstDepth, 86, 0, 160, 32);
// Half of the first aspiration window.
MASUME_TUNED(kAspiration, 67, 8, 120, 14);

}  // namespace masume::engine::tuning
