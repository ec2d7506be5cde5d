#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cli/match/statistics.h"
#include "cli/shard_option.h"
#include "lines/rule.h"

namespace masume::cli::match {

constexpr int kMostGames = 1'000'000;

// What the options ask for.
struct Plan {
    lines::Rule rule;
    std::array<std::string, 2> commands;
    std::array<int, 2> ms{};
    int tolerance_ms = 0;
    int memory_mb = 0;
    std::optional<int> max_moves;

    std::string openings;  // `balanced`, `random` or a file.
    std::optional<int> opening_stones;
    std::uint64_t seed = 0;

    int games = 0;
    std::optional<Sprt> sprt;
    ShardOption shard;
    int concurrency = 1;

    // The numbers of this shard's games, in order.
    std::vector<int> schedule() const;
    // All that decides how a game goes, apart from its opening. Only games on equal terms add up.
    Fields terms() const;
};

Result<Plan> read_plan(const Fields& options);

}  // namespace masume::cli::match
