#pragma once
#include <string>
#include <string_view>

#include "training/selfplay.h"

// A self-play file: a header, then games, each appended whole. docs/training.md has the layout.
namespace masume::training {

struct Shard {
    Run run;
    std::vector<SelfplayGame> games;
    std::size_t whole_bytes = 0;  // Anything after this is a game that was cut off while written.
};

std::string shard_header(const Run& run);
std::string shard_entry(const SelfplayGame& game);
Result<Shard> read_shard(std::string_view file);

}  // namespace masume::training
