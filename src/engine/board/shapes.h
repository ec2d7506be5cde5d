#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "engine/board/line_cells.h"
#include "lines/rule.h"

namespace masume::engine {

// What a stone on an empty cell would make along one line. The names are those of five in a row;
// for any k, a Four is one stone short of winning and a Three one short of an OpenFour.
enum class LineShape : std::uint8_t {
    Dead,
    ClosedOne,
    One,
    WideOne,
    ClosedTwo,
    Two,
    GoodTwo,
    WideTwo,
    ClosedThree,
    WideClosedThree,
    Three,
    WideThree,
    Foul,  // Renju: an overline, or two fours in this one line.
    Four,
    OpenFour,  // No single stone stops it.
    Five,
};
constexpr int kLineShapes = 16;

constexpr bool is_three(LineShape shape) {
    return shape == LineShape::Three || shape == LineShape::WideThree;
}
constexpr bool is_four(LineShape shape) {
    return shape == LineShape::Four || shape == LineShape::OpenFour;
}

constexpr int kShapeBits = 4;

// Both sides' shapes on one cell and one axis.
class ShapePair {
public:
    static constexpr int kBits = 2 * kShapeBits;

    constexpr ShapePair(LineShape black, LineShape white)
        : bits_(static_cast<int>(black) | static_cast<int>(white) << kShapeBits) {}

    constexpr LineShape operator[](Side side) const {
        return static_cast<LineShape>((bits_ >> (kShapeBits * side)) % kLineShapes);
    }
    constexpr std::uint32_t bits() const { return bits_; }

private:
    std::uint8_t bits_;
};

// A cell's ShapePair on each axis. A new one is all Dead if it is made with {}.
class CellShapes {
public:
    static constexpr int kSideNumbers = 1 << (kShapeBits * kMostAxes);

    constexpr LineShape of(Side side, int axis) const {
        return static_cast<LineShape>((bits_ >> (ShapePair::kBits * axis + kShapeBits * side)) %
                                      kLineShapes);
    }
    // The bits of the ShapePair.
    constexpr unsigned pair_number(int axis) const {
        return (bits_ >> (ShapePair::kBits * axis)) % (1 << ShapePair::kBits);
    }
    // A stone here would make a three or better for some side, or two twos for one.
    constexpr bool is_busy() const {
        static_assert(static_cast<int>(LineShape::ClosedTwo) == 4 &&
                      static_cast<int>(LineShape::ClosedThree) == 8);
        const std::uint32_t black_twos = bits_ & 0x04040404;
        const std::uint32_t white_twos = bits_ & 0x40404040;
        return ((bits_ & 0x88888888) | (black_twos & (black_twos - 1)) |
                (white_twos & (white_twos - 1))) != 0;
    }
    constexpr bool operator==(const CellShapes&) const = default;
    // With some bits of one axis's ShapePair turned over.
    constexpr CellShapes flipped(int axis, std::uint32_t flips) const {
        CellShapes changed;
        changed.bits_ = bits_ ^ (flips << (ShapePair::kBits * axis));
        return changed;
    }
    // One side's four shapes as one number, with a shape in each kShapeBits. Black's upper two
    // axes change places with white's lower two.
    constexpr unsigned side_number(Side side) const {
        constexpr int kApart = 3 * kShapeBits;
        const std::uint32_t exchanged = (bits_ ^ bits_ >> kApart) & 0xF0F0;
        return ((bits_ ^ exchanged ^ exchanged << kApart) >> (kShapeBits * kMostAxes * side)) %
               kSideNumbers;
    }

private:
    std::uint32_t bits_;
};

// The shape for each side of every possible line, worked out from the rule alone.
class ShapeTable {
public:
    explicit ShapeTable(const lines::Rule& rule);

    // How many cells on either side can matter.
    int reach() const { return reach_; }

    // For the empty cell in the middle.
    ShapePair operator[](Window window) const {
        return shapes_[before_[window.before().number()] + after_[window.after().number()]];
    }

private:
    int reach_;
    std::array<std::uint32_t, HalfLine::kCount> before_{};
    std::array<std::uint16_t, HalfLine::kCount> after_{};
    std::vector<ShapePair> shapes_;
};

}  // namespace masume::engine
