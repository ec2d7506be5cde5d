#include <set>
#include <thread>

#include "base/text.h"
#include "engine/search/pace.h"
#include "grid/cell_names.h"
#include "support/lines_support.h"

namespace masume::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::string first_move_of(const Json& line) {
    const std::string moves = line["moves"];
    return moves.substr(0, moves.find(' '));
}

// The first move of each line and its twins. No cell may come twice.
std::set<std::string> cells_named(const Json& answer) {
    std::set<std::string> cells;
    for (const Json& line : answer["lines"]) {
        EXPECT_TRUE(cells.insert(first_move_of(line)).second) << print_json(line);
        for (const std::string twin : line["same"]) EXPECT_TRUE(cells.insert(twin).second) << twin;
    }
    return cells;
}

Fields extended(Fields request, const Fields& more) {
    request.merge(more);
    return request;
}

void run_beside(int count, const std::function<void(int)>& work) {
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (int number = 0; number < count; ++number) threads.emplace_back(work, number);
}

Json think_to_the_end(api::Facade& core, const Fields& request, int* slices = nullptr) {
    for (int slice = 1; slice < 5000; ++slice) {
        Json answer = must(core.call("engine.think", request));
        if (slices != nullptr) *slices = slice;
        if (answer["done"] == true) return answer;
    }
    throw std::runtime_error("the slices make no progress");
}

}  // namespace

TEST(Analysis, TwinsShareALineAndAShiftIsNoSymmetry) {
    api::Facade core;
    const auto twins = [&](const Fields& position, const char* cell, const char* others) {
        const Fields question{
            {"only", std::string(cell) + ' ' + others}, {"nodes", 50}, {"lines", 9}};
        const Json answer = must(core.call("analyse", extended(position, question)));
        return std::pair(answer["lines"].size(), cells_named(answer).size());
    };
    using Counts = std::pair<std::size_t, std::size_t>;
    EXPECT_EQ(twins({{"moves", "h8 h9 h6"}}, "g7", "i7"), Counts(1, 2));
    EXPECT_EQ(twins({{"moves", "g8 g9 g6"}}, "f7", "h7"), Counts(2, 2));
    EXPECT_EQ(twins({{"moves", "g8 i8"}}, "f8", "j8"), Counts(2, 2)) << "the colours differ";
    EXPECT_EQ(twins({{"game", "hex"}, {"moves", "k11"}}, "l11", "j11 k10 k12 l10 j12"),
              Counts(1, 6));

    const Json ten =
        must(core.call("analyse", {{"moves", "h8 h9 h6"}, {"nodes", 4000}, {"lines", 10}}));
    ASSERT_EQ(ten["lines"].size(), 10U);
    cells_named(ten);
    for (const Json& line : ten["lines"])
        EXPECT_EQ(line["same"].size(), first_move_of(line).starts_with('h') ? 0U : 1U);
}

TEST(Analysis, TheEmptyBoardGivesAsManyLinesAsItHas) {
    api::Facade core;
    for (const auto& [position, different] : {std::pair(Fields{{"game", "gomoku"}}, 20U),
                                              {{{"game", "hex"}}, 20U},
                                              {{{"game", "hex"}, {"size", 3}}, 6U},
                                              {{{"game", "gomoku"}, {"size", 8}}, 10U},
                                              {{{"game", "tictactoe"}}, 3U}}) {
        const Json answer =
            must(core.call("analyse", extended(position, {{"lines", 20}, {"nodes", 3000}})));
        EXPECT_EQ(answer["lines"].size(), different) << print_json(answer);
        cells_named(answer);
    }
}

TEST(Analysis, OnlyAndExcludeChooseAmongAllLegalCells) {
    api::Facade core;
    const Fields four{{"moves", "b2 a2 c2 h8 d2 h10 e2"}, {"nodes", 500}, {"lines", 3}};
    const auto answer = [&](const Fields& more) {
        return core.call("analyse", extended(four, more));
    };
    EXPECT_THAT(cells_named(must(answer({}))), ElementsAre("f2"));
    const Json both = must(answer({{"only", "o15 f2"}}));
    EXPECT_THAT(cells_named(both), UnorderedElementsAre("f2", "o15"));
    EXPECT_EQ(both["lines"][1]["loss_in"], 1);
    EXPECT_THAT(cells_named(must(answer({{"exclude", "f2"}}))),
                testing::AllOf(testing::SizeIs(3), Not(testing::Contains("f2"))));

    EXPECT_THAT(refusal(answer({{"only", "h8"}})), testing::EndsWith("h8: that cell is taken"));
    EXPECT_THAT(refusal(answer({{"exclude", "z99"}})), HasSubstr("z99"));
    EXPECT_THAT(refusal(answer({{"only", "f2"}, {"exclude", "f2"}})), HasSubstr("no legal move"));
    EXPECT_THAT(refusal(answer({{"balance", 3}})), HasSubstr("balance must be"));
    EXPECT_THAT(
        refusal(ask("analyse", {{"game", "renju"}, {"black", "h8 i8 g9 g10"}, {"only", "g8"}})),
        HasSubstr("no legal move"));
}

TEST(Analysis, EveryLegalCellHasOneLineHoweverTheWorkIsShared) {
    Random random(51);
    engine::Engine engine(0);
    for (int round = 0; round < 30; ++round) {
        const lines::Rule rule = small_rule(static_cast<lines::Variant>(1 + round / 6), 7);
        const engine::Situation at = random_situation(rule, round % 2 * random.below(30), random);
        engine::Limits limits{.depth = 2,
                              .threads = 1 + round % 3,
                              .every_cell = true,
                              .merge_twins = true,
                              .parts = 1 + random.below(4)};
        std::vector<Cell> cells;
        for (; limits.part < limits.parts; ++limits.part) {
            const engine::Analysis found = engine.analyse(at, limits, {.parallel = run_beside});
            EXPECT_TRUE(found.done);
            EXPECT_TRUE(std::ranges::is_sorted(found.lines, std::greater(), &engine::Line::score));
            for (const engine::Line& line : found.lines) {
                cells.push_back(line.moves.front());
                for (const auto& twin : line.same) cells.push_back(twin.front());
                EXPECT_EQ(line.win_in == 1, at.board.wins_at(line.moves.front(), at.to_move));
            }
        }
        EXPECT_THAT(cells, testing::UnorderedElementsAreArray(legal_cells(at))) << round;
    }
}

TEST(Analysis, SlicesGoOnWhereTheyPausedAtLittleCost) {
    for (const Fields& question :
         {Fields{{"depth", 11}, {"lines", 2}}, Fields{{"depth", 11}, {"game", "caro"}},
          Fields{{"depth", 4}, {"every_cell", 1}, {"game", "renju"}},
          Fields{{"depth", 5}, {"balance", 2}}}) {
        const Fields task = extended({{"moves", "h8 i9 j7 g9"}, {"hash_mb", 1}}, question);
        api::Facade whole;
        const int nodes = think_to_the_end(whole, extended(task, {{"nodes", 1 << 30}}))["nodes"];
        api::Facade sliced;
        int slices = 0;
        const Json end = think_to_the_end(sliced, extended(task, {{"nodes", nodes / 50}}), &slices);
        EXPECT_EQ(end["depth"].dump(), task.text("depth"));
        EXPECT_THAT(slices, testing::AllOf(testing::Gt(25), testing::Lt(100))) << print_json(end);
        EXPECT_EQ(must(sliced.call("engine.think", task))["nodes"], end["nodes"]) << "it is done";
    }
}

TEST(Analysis, EvenTheShortestSlicesGetToTheEnd) {
    api::Facade core;
    const Fields task{
        {"moves", "h8 i9 j7 g9 h10 h9 f9 i8 i7 j9 k9 g7"}, {"depth", 9}, {"nodes", 1}};
    EXPECT_EQ(think_to_the_end(core, task)["done"], true);
}

TEST(Analysis, ThinkingKeepsItsTableAndAnalyseOwesNothingToIt) {
    const Fields here{{"moves", "h8 i9 j7 g9"}, {"depth", 10}, {"nodes", 1 << 30}, {"hash_mb", 1}};
    const Json alone = must(ask("analyse", here));
    api::Facade core;
    const Json first = think_to_the_end(core, here);
    EXPECT_EQ(must(core.call("analyse", here)), alone);
    think_to_the_end(core, extended(here, {{"moves", "h8 i9 j7"}, {"depth", 4}}));
    EXPECT_LT(think_to_the_end(core, here)["nodes"], first["nodes"].get<int>() / 2);
    EXPECT_THAT(refusal(core.call("engine.think", extended(here, {{"parts", 2}, {"part", 2}}))),
                HasSubstr("part must be"));
}

TEST(Analysis, ABalanceIsStillEvenWhenAnotherSearchLooksAtIt) {
    api::Facade core;
    for (const int moves : {1, 2}) {
        double unevenness = 0;
        for (const char* opening : {"h8 h9", "h8 j10", "e5 f7", "k4 i5"}) {
            // There are many more pairs than moves to share the nodes among.
            const int nodes = 40'000 * moves * moves;
            const Fields position{{"game", "renju"}, {"moves", opening}, {"nodes", nodes}};
            const std::string best =
                must(core.call("analyse", extended(position, {{"balance", moves}})))["best"];
            ASSERT_EQ(std::ssize(split(best, " ")), moves);
            const Fields after{{"moves", opening + (' ' + best)}, {"nodes", 10'000}};
            const double rate =
                must(core.call("analyse", extended(position, after)))["lines"][0]["win_rate"];
            unevenness += std::abs(rate - 0.5) / 4;
        }
        EXPECT_LT(unevenness, 0.08) << moves;
    }
}

TEST(Analysis, ABalanceIsLegalWithAnyBudget) {
    Random random(52);
    engine::Engine engine(0);
    for (int round = 0; round < 120; ++round) {
        const lines::Rule rule = small_rule(static_cast<lines::Variant>(1 + round / 24), 6);
        engine::Situation at = random_situation(rule, random.below(36), random);
        if (legal_cells(at).empty()) continue;
        const engine::Limits limits{.nodes = random.below(3) * 200,
                                    .lines = 2,
                                    .threads = 1 + round % 2,
                                    .balance = 1 + random.below(2)};
        const auto line = engine.analyse(at, limits, {.parallel = run_beside}).lines.at(0).moves;
        for (int i = 0; i < limits.balance && !legal_cells(at).empty(); ++i) {
            ASSERT_THAT(legal_cells(at), testing::Contains(line.at(i))) << round;
            if (at.board.wins_at(line[i], at.to_move)) break;
            at = at.after(line[i]);
        }
    }
}

TEST(Analysis, ASolvedOrDeadPositionIsASureDraw) {
    const Json corner =
        must(ask("analyse", {{"game", "tictactoe"}, {"moves", "a1"}, {"lines", 2}}));
    EXPECT_EQ(corner["best"], "b2");
    EXPECT_EQ(corner["lines"][0]["draw_rate"], 1.0);
    EXPECT_EQ(corner["lines"][1]["draw_rate"], 0.0);

    const Json dead = must(ask("analyse", {{"size", 4}, {"lines", 3}}));
    EXPECT_EQ(dead["proven_draw"], true);
    ASSERT_EQ(dead["lines"].size(), 3U);
    for (const Json& line : dead["lines"]) {
        EXPECT_EQ(line["win_rate"], 0.5);
        EXPECT_EQ(line["draw_rate"], 1.0);
    }
    const Json open = must(ask("analyse", {{"moves", "h8"}, {"nodes", 500}}));
    EXPECT_EQ(open["proven_draw"], false);
    EXPECT_LT(open["lines"][0]["draw_rate"], 1.0);
}

TEST(Analysis, ADrawIsProvenJustWhereAFullSearchFindsOne) {
    const Json hexagon =
        must(ask("analyse", {{"game", "hex"}, {"size", 2}, {"nodes", 3000}, {"lines", 3}}));
    EXPECT_EQ(hexagon["proven_draw"], true);
    for (const Json& line : hexagon["lines"]) {
        EXPECT_EQ(line["proven_draw"], true);
        EXPECT_EQ(line["win_rate"], 0.5);
    }

    // With twelve empty cells the search is exact, and it shares nothing with the prover.
    Random random(53);
    engine::Engine engine(0);
    api::Facade core;
    const lines::Rule rule = must(lines::read_rule({{"size", 4}, {"k", 4}}));
    int draws = 0;
    int others = 0;
    for (int round = 0; round < 30; ++round) {
        const engine::Situation at = random_situation(rule, 2 * random.between(3, 5), random);
        Fields request{{"size", 4}, {"k", 4}, {"every_cell", 1}, {"nodes", 1'000'000}};
        for (const lines::Stone side : lines::kSides)
            request.set(side_name(side),
                        join(lines::cell_names(rule.grid(), at.board.cells_with(side)), " "));
        const Json answer = must(core.call("analyse", request));
        EXPECT_EQ(answer["proven_draw"], engine.analyse(at, {}).lines.front().score == 0) << round;
        for (const Json& line : answer["lines"]) {
            const Cell cell = must(parse_cell_name(rule.grid(), first_move_of(line)));
            const bool is_draw = engine.analyse(at, {.only = {cell}}).lines.front().score == 0;
            EXPECT_EQ(line["proven_draw"], is_draw) << round << print_json(line);
            ++(is_draw ? draws : others);
        }
    }
    EXPECT_GT(draws, 50);
    EXPECT_GT(others, 20);
}

// The first thread is given no time at all until its helper has finished.
TEST(Analysis, AWinThatAHelperFindsEndsTheSearchAndIsPlayed) {
    engine::Engine engine(0);
    const auto at =
        engine::Situation::of(*lines::LinesGame::read({{"moves", "h8 a1 i8 o1 g9 a15 g10 o15"}}));
    const auto helper_first = [](int count, const std::function<void(int)>& work) {
        while (count-- > 0) work(count);
    };
    const engine::Analysis found = engine.analyse(at, {.threads = 2}, {.parallel = helper_first});
    EXPECT_TRUE(found.done);
    EXPECT_EQ(found.lines.front().win_in, 3);
}

TEST(Pace, ASteadyMoveSavesTimeAndAnUnsettledOrFallingOneGetsMore) {
    const auto deserved = [](int changes, int fall) {
        engine::Pace pace(1000);
        for (int depth = 1; depth <= 14; ++depth)
            pace.note_depth(std::max(depth + changes, 14), depth == 14 ? -fall : 0);
        return pace.deserved_ms();
    };
    EXPECT_LT(deserved(0, 0), 500);
    EXPECT_GT(deserved(0, 100), deserved(0, 0));
    EXPECT_GT(deserved(1, 0), 1000);
    EXPECT_GT(deserved(3, 0), deserved(1, 0));
    EXPECT_LT(deserved(13, 30000), 3000);
}

TEST(Pace, WithNoUsualTimeLeftASearchEndsAfterOneDepth) {
    engine::Engine engine(0);
    const auto at = engine::Situation::of(*lines::LinesGame::read({{"moves", "h8 i9"}}));
    EXPECT_EQ(engine.analyse(at, {.depth = 6, .usual_ms = 0}).depth, 1);
    EXPECT_EQ(engine.analyse(at, {.depth = 6, .usual_ms = 1'000'000}).depth, 6);
}

}  // namespace masume::test
