#pragma once
#include <functional>
#include <thread>
#include <vector>

namespace masume::cli {

// The threads that the core lacks: runs work(0) here and the others beside it.
inline void run_parallel(int count, const std::function<void(int)>& work) {
    std::vector<std::jthread> helpers;
    for (int number = 1; number < count; ++number) helpers.emplace_back(work, number);
    work(0);
}

}  // namespace masume::cli
