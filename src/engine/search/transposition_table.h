#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/board/spots.h"
#include "engine/search/scores.h"
#include "engine/search/tuning.h"

namespace masume::engine {

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

struct Finding {
    Spot move = kNoSpot;
    int score = 0;
    int depth = 0;
    Bound bound = Bound::Exact;

    bool at_least() const { return bound != Bound::Upper; }
    bool at_most() const { return bound != Bound::Lower; }
    bool is_proof() const { return (is_win(score) && at_least()) || (is_loss(score) && at_most()); }
};

// The transposition table. An entry is one 64-bit word, so threads share it without locks.
class Table {
public:
    explicit Table(std::size_t bytes)
        : buckets_(std::bit_floor(std::max<std::size_t>(bytes, 1 << 16) / sizeof(Bucket))) {}

    void clear() {
        std::ranges::fill(buckets_, Bucket{});
        age_ = 0;
    }
    void begin_search() { age_ = (age_ + 1) % kAges; }
    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index(key)]); }

    // Wins are stored as seen from the position, and handed back as seen from the root.
    std::optional<Finding> find(std::uint64_t key, int ply) const {
        for (const Entry& slot : buckets_[index(key)].slots) {
            const Entry entry = load(slot);
            if (entry.check == check_of(key) && entry.bound != 0) {
                return Finding{static_cast<int>(entry.move) - 1,
                               shifted(static_cast<int>(entry.score) - kInfinite, -ply),
                               static_cast<int>(entry.depth) * kDepthGrain,
                               static_cast<Bound>(entry.bound)};
            }
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, int ply, Finding finding) {
        auto& slots = buckets_[index(key)].slots;
        const int depth = std::clamp(finding.depth / kDepthGrain, 0, (1 << kDepthBits) - 1);
        Entry* target = slots.data();
        int least_worth = kInfinite;
        for (Entry& slot : slots) {
            const Entry entry = load(slot);
            if (entry.check == check_of(key)) {
                // So that a thread that lags does not undo the work of one that is ahead.
                const int lead = finding.bound == Bound::Exact ? 4 * kGrainsAPly : 2 * kGrainsAPly;
                const bool deeper =
                    entry.age == age_ && static_cast<int>(entry.depth) > depth + lead;
                if (deeper && !is_proven(finding.score)) return;
                if (finding.move == kNoSpot) finding.move = static_cast<int>(entry.move) - 1;
                target = &slot;
                break;
            }
            const int worth =
                static_cast<int>(entry.depth) - 16 * static_cast<int>((age_ - entry.age) % kAges);
            if (worth < least_worth) {
                least_worth = worth;
                target = &slot;
            }
        }
        Entry entry{check_of(key),
                    static_cast<unsigned>(finding.move + 1),
                    static_cast<unsigned>(shifted(finding.score, ply) + kInfinite),
                    static_cast<unsigned>(depth),
                    static_cast<unsigned>(finding.bound),
                    age_};
        __atomic_store(target, &entry, __ATOMIC_RELAXED);
    }

private:
    static constexpr unsigned kAges = 8;
    static constexpr int kDepthGrain = 4;
    static constexpr int kGrainsAPly = tuning::kPly / kDepthGrain;

    static constexpr int kCheckBits = 24;
    static constexpr int kDepthBits = 9;

    struct alignas(8) Entry {
        std::uint64_t check : kCheckBits;  // The top of the key; its bottom chose the bucket.
        std::uint64_t move : 10;           // A spot plus one.
        std::uint64_t score : 16;          // Plus kInfinite.
        std::uint64_t depth : kDepthBits;  // In kDepthGrain.
        std::uint64_t bound : 2;           // 0 in an unused slot.
        std::uint64_t age : 3;
    };
    struct alignas(32) Bucket {
        std::array<Entry, 4> slots;
    };

    static Entry load(const Entry& slot) {
        Entry entry;
        __atomic_load(&slot, &entry, __ATOMIC_RELAXED);
        return entry;
    }
    static std::uint64_t check_of(std::uint64_t key) { return key >> (64 - kCheckBits); }
    static int shifted(int score, int plies) {
        if (!is_proven(score)) return score;
        return score > 0 ? score + plies : score - plies;
    }
    std::size_t index(std::uint64_t key) const { return key & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    unsigned age_ = 0;
};

}  // namespace masume::engine
