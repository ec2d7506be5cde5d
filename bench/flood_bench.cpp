#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "api/facade.h"

namespace masume::bench {

// A new game with one mine and its first click, through the facade, as a shell would see it.
void open_whole_field(benchmark::State& state) {
    const std::int64_t side = state.range(0);
    for ([[maybe_unused]] const auto round : state) {
        api::Facade core;
        const Fields setup{{"game", "mines"}, {"width", side}, {"height", side}, {"mines", 1}};
        const auto view = core.call("game.new", setup).and_then([&](const Json&) {
            return core.call("game.play", {{"move", "o0,0"}});
        });
        if (!view || (*view)["state"] != "won") state.SkipWithError("the field did not open");
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(open_whole_field)->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond);

}  // namespace masume::bench
