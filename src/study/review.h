#pragma once
#include <array>
#include <string>
#include <string_view>

#include "study/reasons.h"

namespace masume::study {

enum class Verdict : std::uint8_t { Ok, Inaccuracy, Mistake, Blunder };
constexpr std::array<std::string_view, 4> kVerdictNames{"ok", "inaccuracy", "mistake", "blunder"};

// On average, for a move.
constexpr std::int64_t kUsualReviewNodes = 100'000;

struct Judgement {
    std::string move;
    std::string best;
    double loss = 0;  // In points of win rate, to a tenth.
    Verdict verdict = Verdict::Ok;
    // Black's win rates.
    double rate_before = 0.5;
    double rate_after = 0.5;
    Reason reason;
    std::vector<Cell> best_line;
    std::vector<Cell> played_line;
};

// Fails if the rules refuse the move.
Result<Judgement> review_move(Scales& scales, const lines::LinesGame& game, std::string_view move,
                              const Effort& effort);

}  // namespace masume::study
