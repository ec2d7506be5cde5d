#include "api/typed/thinker.h"

#include <algorithm>
#include <utility>

#include "api/engine_requests.h"

namespace masume::api {

Result<Thought> Thinker::think(const Fields& request, const engine::Hooks& hooks) {
    using Clock = std::chrono::steady_clock;
    constexpr int kUsualSliceMs = 100;
    constexpr int kMostParts = 256;
    const lines::LinesGame game = TRY(read_open_position(request));
    engine::Limits limits = TRY(read_question(game, request, kUsualSliceMs));
    limits.level.reset();
    limits.parts = TRY(request.integer("parts", {1, kMostParts, 1}));
    limits.part = TRY(request.integer("part", {0, limits.parts - 1, 0}));
    const int hash_mb = TRY(request.integer("hash_mb", {1, 1024, 32}));
    engine::Limits slice{.ms = std::exchange(limits.ms, {}),
                         .nodes = std::exchange(limits.nodes, {})};
    if (!slice.ms && !slice.nodes) slice.ms = kUsualSliceMs;
    // A VCF cannot pause, so shorter slices might begin the same one for ever.
    constexpr std::int64_t kLeastSliceNodes = 400;
    if (slice.nodes) slice.nodes = std::max(*slice.nodes, kLeastSliceNodes * limits.threads);

    if (std::exchange(hash_mb_, hash_mb) != hash_mb) {
        engine_.resize_table(static_cast<std::size_t>(hash_mb) << 20);
        task_.reset();
    }
    const lines::Board& board = game.board();
    Task task{game.rule(),
              {board.cells_with(lines::Stone::Black), board.cells_with(lines::Stone::White)},
              game.to_move(),
              limits};
    if (task_ != task) {
        task_ = std::move(task);
        spent_ = {};
        const auto situation = engine::Situation::of(game);
        engine_.begin(situation, limits);
        draws_.emplace(situation, limits);
    }
    const auto started = Clock::now();
    const auto search = [&](const engine::Limits& rest) { return engine_.go_on(rest, hooks); };
    Analysed analysed{game.grid(), draws_->around(slice, hooks, search), limits.balance};
    // The page cuts a slice short by putting the clock forward, which is no time spent.
    const auto taken = Clock::now() - started;
    spent_ +=
        slice.ms ? std::min<Clock::duration>(taken, std::chrono::milliseconds(*slice.ms)) : taken;
    return Thought{std::move(analysed),
                   std::chrono::floor<std::chrono::milliseconds>(spent_).count()};
}

Json json_of(const Thought& thought) {
    Json json = json_of(thought.analysed);
    json["done"] = thought.analysed.analysis.done;
    json["ms"] = thought.ms;
    return json;
}

}  // namespace masume::api
