#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "engine/board/patterns.h"

// The numbers of the cell network, which docs/engine.md describes.
namespace masume::engine {

constexpr int kCellLanes = 32;
constexpr int kCellHidden = 32;
// Three CellVectors: the pooled cells, the pooled lines, and both sides' pattern features.
constexpr int kCellInputs = 3 * kCellLanes;
constexpr int kPolicyDirections = 4;
// A pattern's vector is a sum over its shapes and its pairs of shapes.
constexpr int kPatternParts = kLineShapes + kLineShapes * (kLineShapes + 1) / 2;

// Fixed point. 1.0 is 1024 in a cell, 16384 in a gate and so 512 in a line, 64 in a pool, 256 in a
// cell's policy vector, 8192 in a direction, and this in the head.
constexpr int kHeadShift = 11;

struct alignas(64) CellVector : std::array<std::int16_t, kCellLanes> {};
// For black's pattern on a cell, and for white's.
using PatternVectors = std::array<std::array<CellVector, kPatterns>, 2>;
// For a straight axis and for a diagonal one, by ShapePair. Where both sides are Dead it is 0.
using Gates = std::array<std::array<CellVector, 1 << ShapePair::kBits>, 2>;

template <std::size_t kIn, std::size_t kOut>
struct Layer {
    // Two inputs' weights lie side by side, as the instruction that multiplies them wants.
    alignas(64) std::array<std::array<std::array<std::int16_t, 2>, kOut>, kIn / 2> weights;
    std::array<std::int16_t, kOut> bias;
};

// What the head makes of a position.
struct Verdict {
    std::int16_t value;
    std::int16_t trust;  // The pattern network's score counts 1 + this times.
    std::int16_t draw;
    std::int16_t idle;  // Added to the policy of each cell that is not busy.
    std::array<std::int16_t, kPolicyDirections> directions;
};

// What is used when one side is to move.
struct MoverWeights {
    PatternVectors patterns;
    Gates gates;
    std::array<CellVector, kPolicyDirections> directions;
    Layer<kCellInputs, kCellHidden> hidden;
    Layer<kCellHidden, sizeof(Verdict) / sizeof(std::int16_t)> output;
};

struct CellWeights {
    PatternVectors patterns;
    Gates gates;
    CellVector empty_line;  // Nowhere above 0, so that an empty board of any size scores alike.
    std::array<MoverWeights, 2> movers;

    static std::size_t file_bytes();
    // `numbers` has file_bytes. Any numbers are safe to compute with, since all sums wrap around.
    static std::shared_ptr<const CellWeights> read(std::string_view numbers);
};

}  // namespace masume::engine
