#pragma once
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "engine/board/shapes.h"

namespace masume::engine {

// What a stone does to the shapes on one of its lines.
class alignas(16) Ripple {
public:
    static constexpr int kCells = 2 * kMostReach;
    // How far from the stone the cell with this number lies.
    static constexpr int steps_to(int cell) { return cell - kMostReach + (cell >= kMostReach); }

    Ripple() = default;
    // The stone is in the middle of `line`.
    Ripple(const ShapeTable& shapes, WideWindow line);

    // For each cell, the bits of its ShapePair that change. Whatever follows them means nothing.
    const std::uint8_t* flips() const { return bytes_.data(); }
    bool is_of(WideWindow line) const { return last_word() >> kFlipBitsInLastWord == line.bits(); }

private:
    // The line is kept in the rest of the last word, so that one load fetches everything.
    static constexpr int kFlipBitsInLastWord = 8 * (kCells - 8);

    std::uint64_t last_word() const {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes_[8], sizeof word);
        return word;
    }

    std::array<std::uint8_t, 16> bytes_{};
};

// A search meets the same few lines again and again, so their ripples are cached.
class Ripples {
public:
    explicit Ripples(const ShapeTable& shapes) : shapes_(&shapes) {}

    const Ripple& operator[](WideWindow line) {
        line = line.within(2 * shapes_->reach());
        Ripple& slot = slots_[(line.bits() * kGoldenRatio) >> (64 - kSlotBits)];
        if (!slot.is_of(line)) [[unlikely]]
            slot = Ripple(*shapes_, line);
        return slot;
    }

private:
    static constexpr int kSlotBits = 13;
    static constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

    const ShapeTable* shapes_;
    // An unused slot is right for its line: all black, so no cell changes.
    std::vector<Ripple> slots_{std::size_t{1} << kSlotBits};
};

}  // namespace masume::engine
