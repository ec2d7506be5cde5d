// Questions about a k-in-a-row position that need the engine.
#include <chrono>

#include "api/engine_requests.h"
#include "engine/openings.h"
#include "history/notation.h"

namespace masume::api {
namespace {

constexpr int kUsualMs = 1000;

Result<Json> analyse(Context& context, const Fields& request) {
    const lines::LinesGame game = TRY(read_open_position(request));
    engine::Limits limits = TRY(read_limits(request, kUsualMs));
    limits.thorough = true;
    const engine::Analysis analysis = fresh_engine(context).analyse(
        engine::Situation::of(game), limits, {.parallel = context.parallel});
    Json lines = Json::array();
    for (const engine::Line& line : analysis.lines) {
        lines.push_back({{"moves", moves_text(game.grid(), line.moves)},
                         {"win_rate", line.win_rate},
                         {"win_in", or_null(line.win_in)},
                         {"loss_in", or_null(line.loss_in)}});
    }
    return Json{{"best", move_name(game.grid(), analysis.best)},
                {"depth", analysis.depth},
                {"nodes", analysis.nodes},
                {"lines", lines}};
}

Result<Json> solve(Context& context, const Fields& request) {
    const lines::LinesGame game = TRY(read_open_position(request));
    const auto by =
        TRY(request.choice<engine::Forcing>("by", engine::kForcingNames, engine::Forcing::Threats));
    engine::Limits limits = TRY(read_limits(request, kUsualMs));
    limits.threads = 1;
    if (!limits.ms && !limits.nodes) limits.ms = kUsualMs;
    const engine::Solution solution =
        fresh_engine(context).solve(engine::Situation::of(game), by, limits);
    return Json{
        {"wins", or_null(solution.wins)},
        {"line", solution.wins == true ? Json(moves_text(game.grid(), solution.line)) : Json()},
        {"shortest", solution.shortest},
        {"nodes", solution.nodes}};
}

std::string chosen_move(engine::Engine& engine, const lines::LinesGame& game,
                        const engine::Limits& limits) {
    const auto situation = engine::Situation::of(game);
    const Grid& grid = game.grid();
    switch (game.swap2_stage()) {
        case lines::Swap2Stage::None: break;
        case lines::Swap2Stage::Choice:
        case lines::Swap2Stage::FinalChoice:
            return std::string(prefers_to_move(engine, situation, limits) ? kTakeWhite
                                                                          : kTakeBlack);
        case lines::Swap2Stage::Opening:
        case lines::Swap2Stage::Adding: {
            // The other player chooses after this stone, or one of the next, so aim for an even
            // game.
            engine::Limits brief = limits;
            if (game.turns().size() + 1 < engine::kSwap2Stones) brief.nodes = 0;
            return move_name(grid, balancing_move(engine, situation, brief));
        }
    }
    return move_name(grid, engine.analyse(situation, limits).best);
}

Result<Json> choose_move(Context& context, const Fields& request) {
    const lines::LinesGame game = TRY(read_open_position(request));
    const engine::Limits limits = TRY(read_limits(request, kUsualMs));
    return Json{{"move", chosen_move(fresh_engine(context), game, limits)}};
}

// A fixed amount of work on every rule. Any change to the search or the weights changes `nodes`.
Result<Json> bench(Context& context, const Fields& request) {
    constexpr std::array<std::array<std::string_view, 2>, 8> kPositions{{
        {"gomoku", "h8 i9 j7 g9 h10 f7"},
        {"gomoku", "e5 h8 f9 i10 g7 h6 h9 i9"},
        {"gomoku", "c4 d6 f5 e7 e4"},
        {"standard", "h8 j9 i6 g7 k7 i8"},
        {"renju", "h8 i9 f6 g9 h9 h10 i11"},
        {"renju", "h8 h9 h5 i7 g6 f7"},
        {"caro", "h8 i9 i8 g8 j7 h7"},
        {"hex", "k11 l11 k12 k10 l10 j12"},
    }};
    const engine::Limits limits{.depth = TRY(request.integer("depth", {1, 96, 12})),
                                .thorough = true};
    std::int64_t nodes = 0;
    std::chrono::duration<double> spent{};
    for (const auto& [name, moves] : kPositions) {
        const lines::LinesGame game =
            TRY(lines::LinesGame::read({{"game", name}, {"moves", moves}}));
        engine::Engine& engine = fresh_engine(context);
        engine.prepare(game.rule());
        const auto started = std::chrono::steady_clock::now();
        nodes += engine.analyse(engine::Situation::of(game), limits).nodes;
        spent += std::chrono::steady_clock::now() - started;
    }
    const double seconds = std::max(spent.count(), 1e-6);
    return Json{
        {"nodes", nodes},
        {"nodes_per_second", static_cast<std::int64_t>(static_cast<double>(nodes) / seconds)}};
}

}  // namespace

Operations engine_operations() {
    static constexpr auto kOperations = std::to_array<Operation>({
        {"analyse", analyse},
        {"solve", solve},
        {"engine.move", choose_move},
        {"bench", bench},
    });
    return kOperations;
}

}  // namespace masume::api
