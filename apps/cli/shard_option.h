#pragma once
#include "base/fields.h"

namespace masume::cli {

// One of several parts of a run, which takes every `count`-th piece of work.
struct ShardOption {
    int index = 0;
    int count = 1;

    bool takes(int piece) const { return piece % count == index; }
};

// Reads `shard`, written I/N. Both 0..N-1 and 1..N cover a run, since N/N is the same as 0/N.
Result<ShardOption> read_shard_option(const Fields& options);

}  // namespace masume::cli
