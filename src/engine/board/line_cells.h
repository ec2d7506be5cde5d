#pragma once
#include <bit>
#include <cstdint>

#include "lines/rule.h"

namespace masume::engine {

// 0 for black and 1 for white, as in lines::Stone.
using Side = int;
constexpr Side kBlack = 0;

constexpr int kMostAxes = 4;
// How far along a line one cell can affect another.
constexpr int kMostReach = 5;

// Cells of a line are packed two bits each, as a lines::Stone, the first in the lowest bits.
constexpr int kCellBits = 2;

// The kMostReach cells on one side of a cell.
class HalfLine {
public:
    static constexpr int kCount = 1 << (kCellBits * kMostReach);

    constexpr explicit HalfLine(std::uint64_t cells) : number_(cells % kCount) {}

    constexpr unsigned number() const { return number_; }
    constexpr lines::Stone operator[](int cell) const {
        return static_cast<lines::Stone>((number_ >> (kCellBits * cell)) % (1 << kCellBits));
    }
    // A wall has both of its bits set.
    constexpr HalfLine walled_from(int cell) const {
        return HalfLine(number_ | (~0U << (kCellBits * cell)));
    }
    constexpr HalfLine reversed() const {
        unsigned cells = 0;
        for (int cell = 0; cell < kMostReach; ++cell)
            cells = (cells << kCellBits) | static_cast<unsigned>((*this)[cell]);
        return HalfLine(cells);
    }

private:
    unsigned number_;
};

// Some of the cells within reach of a middle one, visited as steps from it, the lowest first.
class StepSet {
public:
    constexpr explicit StepSet(unsigned low_bits_of_cells = 0) : bits_(low_bits_of_cells) {}
    // Every cell up to `reach` away, but not the middle.
    static constexpr StepSet within(int reach) {
        unsigned bits = 0;
        for (int steps = -reach; steps <= reach; ++steps)
            bits |= (steps == 0 ? 0U : 1U) << (kCellBits * (kMostReach + steps));
        return StepSet(bits);
    }

    constexpr StepSet operator&(StepSet others) const { return StepSet(bits_ & others.bits_); }
    constexpr StepSet begin() const { return *this; }
    static constexpr int end() { return 0; }
    constexpr bool operator!=(int /*end*/) const { return bits_ != 0; }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    constexpr int operator*() const { return std::countr_zero(bits_) / kCellBits - kMostReach; }

private:
    unsigned bits_;
};

// Turns an empty cell into the side's stone, and back, when exclusive-ored with it.
constexpr std::uint64_t toggle_for(Side side) {
    return static_cast<int>(lines::Stone::Empty) ^ side;
}

// A cell of a line, with the kMostReach cells before it and after it.
class Window {
public:
    constexpr explicit Window(std::uint64_t cells) : cells_(cells) {}

    constexpr lines::Stone at(int steps) const {
        return static_cast<lines::Stone>((cells_ >> bit_of(steps)) % (1 << kCellBits));
    }
    // For an empty cell. On that side's stone, it takes the stone away.
    constexpr Window with_stone(int steps, Side side) const {
        return Window(cells_ ^ (toggle_for(side) << bit_of(steps)));
    }
    // Only an empty cell has its high bit set and its low bit clear.
    constexpr StepSet empty_among(StepSet cells) const {
        return StepSet(static_cast<unsigned>((cells_ >> 1) & ~cells_)) & cells;
    }
    // The furthest cell comes first.
    constexpr HalfLine before() const { return HalfLine(cells_); }
    // The nearest cell comes first.
    constexpr HalfLine after() const { return HalfLine(cells_ >> bit_of(1)); }

private:
    static constexpr int bit_of(int steps) { return kCellBits * (kMostReach + steps); }

    std::uint64_t cells_;
};

// Twice the reach of a Window, and so the Window of each cell within reach of the middle.
class WideWindow {
public:
    constexpr explicit WideWindow(std::uint64_t cells) : cells_(cells) {}

    constexpr std::uint64_t bits() const { return cells_; }
    constexpr Window around(int steps) const {
        return Window(cells_ >> (kCellBits * (kMostReach + steps)));
    }
    // With the bits of all cells further from the middle cleared.
    constexpr WideWindow within(int reach) const {
        const std::uint64_t kept = (std::uint64_t{1} << (kCellBits * (2 * reach + 1))) - 1;
        return WideWindow(cells_ & (kept << (kCellBits * (2 * kMostReach - reach))));
    }

private:
    std::uint64_t cells_;
};

// A whole line of the board, as a ring of 32 cells. At least six of them are wall.
class Ring {
public:
    constexpr void toggle(int cell, std::uint64_t bits) { cells_ ^= bits << (kCellBits * cell); }
    constexpr Window window(int cell) const { return Window(from(cell - kMostReach)); }
    constexpr WideWindow wide_window(int cell) const {
        return WideWindow(from(cell - 2 * kMostReach));
    }

private:
    constexpr std::uint64_t from(int cell) const {
        return std::rotr(cells_, (kCellBits * cell) & 63);
    }

    std::uint64_t cells_ = ~std::uint64_t{0};  // All wall.
};

}  // namespace masume::engine
