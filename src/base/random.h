#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace masume {

// SplitMix64 with our own mapping to ranges: the standard distributions differ between libraries,
// and a seed must give the same game everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(mix(seed)) {}
    // The `stream`-th independent generator of one seed.
    constexpr Random(std::uint64_t seed, std::uint64_t stream) : Random(mix(seed) ^ ~stream) {}

    constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15ULL); }

    // From 0 to bound - 1. The bias, at most bound / 2^64, is far too small to measure.
    constexpr int below(int bound) {
        const std::uint64_t bits = next();
        const auto range = static_cast<std::uint64_t>(bound);
        return static_cast<int>(((bits >> 32) * range + (((bits & 0xFFFFFFFF) * range) >> 32)) >>
                                32);
    }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31);
    }

private:
    std::uint64_t state_;
};

}  // namespace masume
