#pragma once
#include <cstddef>

#include "base/result.h"

namespace masume::records {

constexpr std::size_t kMostBytes = std::size_t{64} << 20;
constexpr std::size_t kMostMoves = 5'000'000;

inline Result<> check_byte_count(std::size_t bytes) {
    if (bytes <= kMostBytes) return {};
    return fail("record.size", "the file is too large: the limit is 64 MiB");
}

inline Result<> check_move_count(std::size_t moves) {
    if (moves <= kMostMoves) return {};
    return fail("record.moves", "there are too many moves: the limit is 5 million");
}

}  // namespace masume::records
