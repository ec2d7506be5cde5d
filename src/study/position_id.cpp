#include <algorithm>

#include "base/random.h"
#include "grid/symmetry.h"
#include "study/puzzle.h"

namespace masume::study {
namespace {

std::uint64_t hash_under(const lines::Board& board, Symmetry symmetry) {
    std::vector<std::array<int, 3>> stones;
    for (const lines::Stone side : lines::kSides) {
        for (const Cell cell : board.cells_with(side)) {
            const Coord at = board.grid().coord(image_of(board.grid(), cell, symmetry));
            stones.push_back({at.row, at.col, static_cast<int>(side)});
        }
    }
    std::ranges::sort(stones);
    std::uint64_t hash = 0;
    for (const auto [row, col, side] : stones) {
        for (const int part : {row - stones[0][0], col - stones[0][1], side})
            hash = Random::mix(hash + static_cast<std::uint64_t>(part) + 1);
    }
    return hash;
}

}  // namespace

std::string position_id(const lines::Board& board) {
    constexpr std::string_view kDigits = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr int kLength = 8;
    std::uint64_t least = ~std::uint64_t{0};
    for (const Symmetry symmetry : symmetries_of(board.grid()))
        least = std::min(least, hash_under(board, symmetry));
    std::string id;
    for (; id.size() < kLength; least /= kDigits.size()) id += kDigits[least % kDigits.size()];
    return id;
}

}  // namespace masume::study
