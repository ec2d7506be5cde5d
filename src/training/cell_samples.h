#pragma once
#include <string>
#include <vector>

#include "engine/eval/model.h"
#include "training/selfplay.h"

namespace masume::training {

// A position as the cell network sees it. train/cell_samples.py reads it.
struct CellSample {
    static constexpr std::int16_t kNoMove = INT16_MIN;
    static constexpr int kCertain = 10'000;

    struct Head {
        std::int16_t game;  // The low bits of its number, to keep a game on one side of the split.
        std::int16_t mover;
        std::int16_t score;
        std::int16_t halves;         // The mover's result: 0, 1 or 2.
        std::int16_t strays_later;   // 1 if a stray move came between it and that result.
        std::int16_t outlook;        // The win rate to learn, in kCertain.
        std::int16_t pattern_score;  // By the pattern network alone.
        std::int16_t static_score;   // These two by the cell network, if the weights have one.
        std::int16_t draw_logit;
        std::int16_t empty_cells;
        std::int16_t cell_count;
        // Which cell the search chose; cell_count for an idle one; -1 if it teaches nothing.
        std::int16_t best;
        std::int16_t idle_promise;  // Of all the idle moves together, or kNoMove.
        std::int16_t has_vcf;       // 1 if the search would see a win here without any evaluation.
        std::array<std::int16_t, 2> unused;
        std::array<std::array<std::int16_t, engine::kLanes>, 2> features;
    };
    struct BusyCell {
        std::array<std::uint8_t, engine::kMostAxes> shape_pairs;
        std::array<std::int16_t, 2> patterns;
        std::int16_t spot;
        std::int16_t promise;  // By its patterns, or kNoMove.
    };
    static_assert(sizeof(Head) == 8 * sizeof(BusyCell));

    Head head;
    std::vector<BusyCell> cells;

    std::string bytes() const;
};

// Of the positions that are evaluated.
std::vector<CellSample> cell_samples_of(const engine::Model& model, const SelfplayGame& game);

}  // namespace masume::training
