#include <thread>

#include "engine/eval/pattern_evaluator.h"
#include "engine/openings.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/deepening.h"
#include "support/lines_support.h"

namespace masume::test {
namespace {

using engine::Analysis;
using engine::Situation;

// Keeps the keys of the positions that it was told of, and checks that it is asked about the last.
class CheckingEvaluator {
public:
    CheckingEvaluator(const engine::Model& model, const engine::Position& position)
        : patterns_(model, position), position_(position), keys_{position.key()} {}

    void push() { keys_.push_back(position_.key()); }
    void pop() {
        check();
        keys_.pop_back();
    }
    int value() {
        check();
        return 0;
    }
    int rough_value() { return value(); }
    int draw_logit() { return value(); }
    std::span<engine::RatedMove> rate(const engine::SpotSet& spots, engine::RatedMove* room) const {
        check();
        return patterns_.rate(spots, room);
    }

private:
    void check() const { ASSERT_EQ(keys_.back(), position_.key()); }

    engine::PatternEvaluator patterns_;  // Only for its policy, which needs no telling.
    const engine::Position& position_;
    std::vector<std::uint64_t> keys_;
};

// The later positions of a game between weak players: many have only a few moves that hold.
std::vector<Situation> sharp_positions(engine::Engine& engine, const lines::Rule& rule,
                                       Random& random) {
    constexpr std::size_t kKept = 9;
    Situation at{lines::Board(rule)};
    for (const Cell cell : engine::random_opening(rule, 4, 3, random)) at = at.after(cell);
    std::vector<Situation> positions;
    while (positions.size() < 60) {
        const Cell cell = engine.analyse(at, {.level = 5, .seed = random.next()}).best;
        if (at.board.wins_at(cell, at.to_move)) break;
        positions.push_back(at = at.after(cell));
    }
    positions.erase(positions.begin(), positions.end() - std::min(kKept, positions.size()));
    return positions;
}

constexpr const char* kFalseLosses = "tests/data/false-proven-loss.jsonl";

Situation known_position(const Json& request) {
    return Situation::of(must(lines::LinesGame::read(must(to_fields(request)))));
}

void run_together(int count, const std::function<void(int)>& work) {
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (int number = 0; number < count; ++number) threads.emplace_back(work, number);
}

Analysis from_nothing(engine::Engine& engine, const Situation& at, const engine::Limits& limits) {
    engine.forget();
    return engine.analyse(at, limits, {.parallel = run_together});
}

}  // namespace

// Any change to the search or the weights changes it. Such a change needs a match that supports it.
TEST(EngineSearch, TheBenchSearchesTheSameNodes) {
    EXPECT_EQ(json_lines(shell("masume bench --json").out).at(0)["nodes"], 851'417);
}

TEST(EngineSearch, AnotherEvaluatorIsToldOfEveryPositionThatItJudges) {
    engine::Engine engine(0);
    const auto at =
        Situation::of(*lines::LinesGame::read({{"moves", "h8 a1 i8 o1 g9 a15 g10 o15"}}));
    const engine::Hooks hooks;
    engine::Budget budget(hooks);
    engine::Table table(0);
    engine::AlphaBeta<CheckingEvaluator> search(engine.prepare(at.board.rule()), at, table,
                                                {budget, true});
    engine::Deepening deepening(search, root_moves(search, at), 1);
    for (int depth = 1; depth <= 6; ++depth) deepening.search_depth(depth);
    EXPECT_EQ(deepening.best_moves().front().score, engine::win_at(5));
}

TEST(EngineProofs, ASearchThatEndsAfterOneRefutedMoveClaimsNoLoss) {
    engine::Engine engine(0);
    for (const Json& known : json_lines(file_text(kFalseLosses))) {
        const Situation at = known_position(known);
        for (const int lines : {1, 3}) {
            const Analysis found = from_nothing(
                engine, at, {.nodes = known["nodes"].get<int>(), .lines = lines, .thorough = true});
            EXPECT_EQ(found.lines.front().loss_in, std::nullopt) << print_json(known);
            EXPECT_GT(found.lines.front().win_rate, 0) << print_json(known);
        }
    }
}

TEST(EngineProofs, WhatAnyBudgetClaimsALongSearchConfirms) {
    constexpr int kLongSearch = 20'000;
    Random random(41);
    engine::Engine engine(std::size_t{1} << 18);
    int losses = 0;
    int open = 0;
    for (int game = 0; game < 15; ++game) {
        const lines::Rule rule = lines::rule_of(static_cast<lines::Variant>(1 + game / 3));
        for (const Situation& at : sharp_positions(engine, rule, random)) {
            const engine::Line truth =
                from_nothing(engine, at, {.nodes = kLongSearch, .thorough = true}).lines.front();
            open += truth.win_in || truth.loss_in ? 0 : 1;
            for (int nodes = 1; nodes < 600; nodes += 1 + random.below(nodes)) {
                engine::Limits limits{.nodes = nodes, .seed = random.below(2) * random.next()};
                if (random.below(3) == 0) limits.lines = 3;
                if (random.below(6) == 0) limits.level = random.between(1, engine::kLevels);
                const Analysis found = from_nothing(engine, at, limits);
                const engine::Line& best = found.lines.front();
                SCOPED_TRACE(testing::Message() << "game " << game << ", " << nodes << " nodes");
                losses += best.loss_in ? 1 : 0;
                ASSERT_TRUE(!best.loss_in || truth.loss_in);
                ASSERT_TRUE(!best.win_in || truth.win_in);
                ASSERT_TRUE(std::ranges::is_partitioned(
                    found.lines, [](const engine::Line& line) { return !line.loss_in; }));
            }
        }
    }
    EXPECT_GT(losses, 100);
    EXPECT_GT(open, 5);
}

// However far each thread gets, it cannot prove a loss where a long search finds the game open.
TEST(EngineProofs, NorDoThreadsClaimOne) {
    engine::Engine engine(0);
    const auto at = known_position(json_lines(file_text(kFalseLosses)).front());
    for (int nodes = 50; nodes < 1500; nodes += 37) {
        const Analysis found = from_nothing(engine, at, {.nodes = nodes, .threads = 3});
        EXPECT_EQ(found.lines.front().loss_in, std::nullopt) << nodes;
    }
}

TEST(EngineProofs, AMoveThatWasRefutedIsNotPlayedWhileAnotherIsLeft) {
    Random random(42);
    engine::Engine engine(0);
    const lines::Rule rule = lines::rule_of(lines::Variant::Renju);
    for (int game = 0; game < 6; ++game) {
        for (const Situation& at : sharp_positions(engine, rule, random)) {
            for (int nodes = 1; nodes < 300; nodes += 1 + random.below(nodes)) {
                const engine::Hooks hooks;
                engine::Budget budget(hooks);
                budget.limit({.nodes = nodes});
                engine::Table table(0);
                const auto search = make_search(engine.prepare(rule), at, table, {budget, true});
                engine::Deepening deepening(*search, root_moves(*search, at), 1);
                for (int depth = 1; depth < 20 && deepening.search_depth(depth);) ++depth;
                const engine::RootMove best = deepening.best_moves().front();
                if (engine::is_proven(best.score)) continue;
                // The table holds what the search found out about the opponent's chances.
                const auto after = table.find(search->position().key_after(best.spot), 1);
                const bool loses = after && after->at_least() && engine::is_win(after->score);
                ASSERT_FALSE(loses) << "game " << game << ", " << nodes << " nodes";
            }
        }
    }
}

}  // namespace masume::test
