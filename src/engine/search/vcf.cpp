#include "engine/search/vcf.h"

#include <algorithm>

#include "engine/board/tactics.h"
#include "engine/search/scores.h"
#include "engine/search/tuning.h"

namespace masume::engine {
namespace {

// A VCF cannot pause, so one that is longer than a slice of an analysis would begin again for ever.
constexpr int kMostVcfNodes = 256;

// Whether the mover's four on `spot` could be of use to its next threat. A two that it makes counts
// only if a cell on that line already holds one.
bool may_lead_on(const Position& position, Spot spot) {
    const Side attacker = position.mover();
    const Threat threat = position.threat(attacker, spot);
    if (threat != Threat::FourPlus) return threat != Threat::Four;
    const bool threes_win = !position.has(position.waiter(), Count::AnyFour);
    for (int axis = 0; axis < position.tables().axes; ++axis) {
        const LineShape shape = position.shape(attacker, spot, axis);
        if (shape < LineShape::ClosedTwo || is_four(shape)) continue;
        if (shape >= LineShape::ClosedThree) return true;
        const Threat least =
            threes_win && shape > LineShape::ClosedTwo ? Threat::Three : kLeastFour;
        for (const int steps : position.empty_along(spot, axis)) {
            if (position.threat(attacker, spot + steps * kAxisSteps[axis]) >= least) return true;
        }
    }
    return false;
}

class QuickVcf {
public:
    QuickVcf(Position& position, NodeCounter& counter) : position_(position), counter_(counter) {}

    int win_by_fours(int ply, Spot previous_four, int fours_left);

private:
    int win_after_four(int ply, Spot four, int fours_left);
    void play(Spot spot) {
        position_.play(spot);
        counter_.count();
        --nodes_left_;
    }

    Position& position_;
    NodeCounter& counter_;
    int nodes_left_ = kMostVcfNodes;
};

int QuickVcf::win_by_fours(int ply, Spot previous_four, int fours_left) {
    const Side attacker = position_.mover();
    if (position_.has(position_.waiter(), Count::Five)) {
        for (const Spot spot : blocks(position_)) {
            if (position_.threat(attacker, spot) < kLeastFour) continue;
            if (const int win = win_after_four(ply, spot, fours_left)) return win;
        }
        return 0;
    }
    if (previous_four != kNoSpot) {
        if (const int plies = quick_win(position_)) return win_at(ply + plies);
    }
    if (fours_left <= 0 || !position_.has(attacker, Count::AnyFour) || counter_.stopped()) return 0;

    // A four that leads nowhere may still force a foul.
    const bool sets_traps = position_.has(position_.waiter(), Count::MayBeFoul);
    for (const Spot spot : position_.spots_from(attacker, kLeastFour)) {
        if (previous_four != kNoSpot && !sets_traps &&
            !position_.tables().in_line(spot, previous_four))
            continue;
        if ((!sets_traps && !may_lead_on(position_, spot)) || !position_.is_legal(spot)) continue;
        if (const int win = win_after_four(ply, spot, sets_traps ? fours_left - 2 : fours_left))
            return win;
    }
    return 0;
}

int QuickVcf::win_after_four(int ply, Spot four, int fours_left) {
    if (nodes_left_ <= 0) return 0;
    play(four);
    int longest = win_at(ply + 3);
    for (const Spot block : blocks(position_)) {
        play(block);
        longest = std::min(longest, win_by_fours(ply + 2, four, fours_left - 1));
        position_.undo();
        if (longest == 0) break;
    }
    position_.undo();
    return longest;
}

}  // namespace

int quick_vcf(Position& position, NodeCounter& counter, int ply) {
    return QuickVcf(position, counter).win_by_fours(ply, kNoSpot, tuning::kFoursAtHorizon);
}

}  // namespace masume::engine
