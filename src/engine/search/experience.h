#pragma once
#include <algorithm>
#include <array>
#include <span>

#include "engine/board/position.h"
#include "engine/search/tuning.h"

namespace masume::engine {

constexpr int kMostPlies = 128;

// Which moves have refuted others in this search: the history, continuation history, killer and
// counter-move heuristics.
class Experience {
public:
    // What it adds to the promise of each move of one position.
    class Bonuses {
    public:
        Bonuses(const Experience& experience, const Position& position, int ply)
            : own_(experience.history_[position.mover()].data()),
              after_last_(&experience.continuations_[row_after(position, 0)]),
              after_own_(&experience.continuations_[row_after(position, 1)]),
              killer_(experience.killers_[ply] - 1),
              counter_(experience.counters_[position.mover()][position.last() + 1] - 1) {}

        int operator[](Spot spot) const {
            using namespace tuning;
            const int record = own_[spot] * kHistoryWeight + after_last_[spot] * kAfterLastWeight +
                               after_own_[spot] * kAfterOwnWeight;
            return (record >> kRecordShift) + (spot == killer_ ? kKillerBonus : 0) +
                   (spot == counter_ ? kCounterBonus : 0);
        }

    private:
        const std::int16_t* own_;
        const std::int16_t* after_last_;
        const std::int16_t* after_own_;
        Spot killer_;
        Spot counter_;
    };

    void learn(const Position& position, int ply, int depth, Spot best,
               std::span<const std::int16_t> failed) {
        const auto note = [&](std::int16_t* records, int step) {
            records[best] += step - records[best] * step / kBestRecord;
            for (const Spot spot : failed)
                records[spot] -= step + records[spot] * step / kBestRecord;
        };
        const int plies = depth / tuning::kPly + 1;
        note(history_[position.mover()].data(),
             std::min(tuning::kHistoryStep * plies * plies, kBestRecord / 4));
        for (const int age : {0, 1}) {
            note(&continuations_[row_after(position, age)],
                 std::min(tuning::kContinuationStep * plies * plies, kBestRecord / 2));
        }
        killers_[ply] = counters_[position.mover()][position.last() + 1] =
            static_cast<std::int16_t>(best + 1);
    }

private:
    // A move's record says how well it has done, within plus or minus kBestRecord.
    static constexpr int kRecordShift = 13;
    static constexpr int kBestRecord = 1 << kRecordShift;
    static constexpr int kRowBits = 16;

    // Few moves are ever tried after any one stone, so the stones' rows can overlap.
    static unsigned row_after(const Position& position, int age) {
        constexpr std::uint32_t kGoldenRatio = 0x9E3779B9;
        const Spot stone = age == 0 ? position.last() : position.before_last();
        return ((4 * stone + 2 * age + position.mover()) * kGoldenRatio) >> (32 - kRowBits);
    }

    std::array<std::array<std::int16_t, kSpots>, 2> history_{};
    std::array<std::int16_t, (1 << kRowBits) + kSpots> continuations_{};
    // These hold a spot plus one.
    std::array<std::int16_t, kMostPlies> killers_{};
    std::array<std::array<std::int16_t, kSpots + 1>, 2> counters_{};
};

}  // namespace masume::engine
