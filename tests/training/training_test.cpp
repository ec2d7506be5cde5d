#include "engine/eval/cell_evaluator.h"
#include "grid/cell_names.h"
#include "support/support.h"
#include "training/cell_samples.h"
#include "training/samples.h"
#include "training/shard.h"

namespace masume::test {
namespace {

constexpr std::string_view kSmallRun =
    "masume selfplay --game renju --size 9 --games 6 --nodes 150 --seed 4 ";

std::string selfplay_file(const std::string& path, const std::string& options = "") {
    const Ran ran = shell(std::string(kSmallRun) + options + " --out " + path);
    EXPECT_EQ(ran.err, "");
    return file_text(path);
}

}  // namespace

TEST(Training, ShardsMergeToTheSameFileAsOneRun) {
    const Scratch scratch;
    selfplay_file(scratch.path("a"), "--shard 1/2");
    selfplay_file(scratch.path("b"), "--shard 2/2");
    shell("cd " + scratch.path("") + " && masume selfplay --merge b a b --out merged");
    const std::string whole = selfplay_file(scratch.path("whole"));
    EXPECT_EQ(file_text(scratch.path("merged")), whole);
    EXPECT_EQ(must(training::read_shard(whole)).games.size(), 6U);
}

TEST(Training, AKilledShardResumesWithoutLosingOrRepeatingAGame) {
    const Scratch scratch;
    const std::string whole = selfplay_file(scratch.path("whole"));
    EXPECT_EQ(selfplay_file(scratch.write("cut", whole.substr(0, whole.size() / 2))), whole);

    const Ran other = shell("masume selfplay --seed 5 --out " + scratch.path("whole"));
    EXPECT_THAT(other.err, HasSubstr("holds another run"));
    EXPECT_EQ(file_text(scratch.path("whole")), whole);

    std::string damaged = whole;
    ++damaged[40];
    EXPECT_THAT(refusal(training::read_shard(damaged)),
                HasSubstr("the game at byte 29 is damaged"));
}

TEST(Training, NoCommandDestroysGames) {
    const Scratch scratch;
    const std::string ours = selfplay_file(scratch.path("ours"), "--shard 1/2");
    const std::string there = "cd " + scratch.path("") + " && ";
    shell(there + "masume selfplay --games 1 --nodes 100 --size 7 --out theirs");
    const std::string theirs = file_text(scratch.path("theirs"));
    scratch.write("samples", "kept");
    auto altered = must(training::read_shard(ours));
    ++altered.games[0].plies.back().score;
    scratch.write("altered", shard_header(altered.run) + shard_entry(altered.games[0]));
    for (const auto& [command, cause] :
         Fields{{"masume selfplay --samples ours --out ours", "--force"},
                {"masume selfplay --samples ours --out theirs", "--force"},
                {"masume selfplay --samples ours missing --out samples", "cannot read missing"},
                {"masume selfplay --merge ours --out theirs", "theirs holds another run"},
                {"masume selfplay --merge altered --out ours", "has another game"},
                {"flock ours " + std::string(kSmallRun) + "--out ours", "writing"}}) {
        const Ran ran = shell(there + command);
        EXPECT_EQ(ran.status, 1) << command;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
    EXPECT_EQ(file_text(scratch.path("ours")), ours);
    EXPECT_EQ(file_text(scratch.path("theirs")), theirs);
    EXPECT_EQ(file_text(scratch.path("samples")), "kept");

    selfplay_file(scratch.path("rest"), "--shard 2/2");
    EXPECT_THAT(shell(there + "masume selfplay --merge rest --out ours").out, HasSubstr("6 games"));
    EXPECT_THAT(shell(there + "masume selfplay --merge rest --out theirs --force").out,
                HasSubstr("3 games"));
}

TEST(Training, GamesMakeSamplesForAnotherRuleOnTheSameGrid) {
    const Scratch scratch;
    auto shard = must(training::read_shard(selfplay_file(scratch.path("renju"))));
    shard.run.rule = must(lines::read_rule({{"game", "standard"}, {"size", 9}}));
    std::string relabelled = shard_header(shard.run);
    for (const auto& game : shard.games) relabelled += shard_entry(game);
    scratch.write("standard", relabelled);
    const std::string samples = "cd " + scratch.path("") + " && masume selfplay --cells --samples ";
    shell(samples + "renju --game standard --out borrowed");
    shell(samples + "standard --out own");
    shell(samples + "renju --out plain");
    EXPECT_EQ(file_text(scratch.path("borrowed")), file_text(scratch.path("own")));
    EXPECT_NE(file_text(scratch.path("borrowed")), file_text(scratch.path("plain")));
    EXPECT_THAT(shell(samples + "renju --game hex --out none").err, HasSubstr("not on the grid"));
}

TEST(Training, CtrlCEndsAnEndlessGameAndKeepsTheFile) {
    const Scratch scratch;
    const std::string path = scratch.path("games");
    const Ran ran = shell("masume selfplay --nodes 1000000000 --out " + path + " & until [ -s " +
                          path + " ]; do sleep 0.01; done; kill -TERM $!; wait $!");
    EXPECT_THAT(ran.out, HasSubstr("0 games"));
    EXPECT_THAT(must(training::read_shard(file_text(path))).games, testing::IsEmpty());
}

// train/reference.py wrote the scores. The two weights files hold the same pattern network.
TEST(Training, TheEngineComputesThePatternNetworkAsTheTrainerDoes) {
    const auto shard = must(training::read_shard(file_text("tests/samples/selfplay-1.games")));
    const auto scores_by = [&](const std::string& weights) {
        engine::Engine engine(0);
        must(engine.load_weights(file_text("tests/samples/" + weights)));
        std::vector<int> scores;
        for (const auto& game : shard.games) {
            for (const auto& sample : samples_of(engine.prepare(shard.run.rule), game))
                scores.push_back(sample.static_score);
        }
        return scores;
    };
    const std::vector<int> scores = scores_by("weights-1.bin");
    EXPECT_EQ(scores_by("weights-2.bin"), scores);
    const Json expected = Json::parse(file_text("tests/samples/weights-1-scores.json"));
    ASSERT_GT(scores.size(), 50U);
    EXPECT_EQ(Json(scores), expected["integer"]);
    int rounding = 0;
    for (std::size_t i = 0; i < scores.size(); ++i)
        rounding += std::abs(scores[i] - expected["float"][i].get<int>());
    EXPECT_LT(rounding, 10 * std::ssize(scores));
}

// `train/reference.py --cells` wrote the scores, in floating point.
TEST(Training, TheEngineComputesTheCellNetworkAsTheTrainerDoes) {
    constexpr int kRounding = 12;
    const auto shard = must(training::read_shard(file_text("tests/samples/selfplay-1.games")));
    const Json expected = Json::parse(file_text("tests/samples/weights-2-scores.json"));
    engine::Engine engine(0);
    must(engine.load_weights(file_text("tests/samples/weights-2.bin")));
    const engine::Model& model = engine.prepare(shard.run.rule);
    std::size_t checked = 0;
    for (const auto& game : shard.games) {
        engine::Position position(model, {lines::Board(model.rule)});
        engine::CellEvaluator evaluator(model, position);
        for (const training::Ply& ply : game.plies) {
            if (ply.best != kNoCell && training::is_evaluated(position)) {
                const Json& scores = expected.at(checked++);
                EXPECT_NEAR(evaluator.value(), scores["value"], kRounding);
                EXPECT_NEAR(evaluator.draw_logit(), scores["draw"], kRounding);
                engine::SpotSet spots;
                for (const engine::Spot spot : scores["spots"]) spots.add(spot);
                std::array<engine::RatedMove, engine::kSpots> room{};
                const auto moves = evaluator.rate(spots, room.data());
                for (std::size_t i = 0; i < moves.size(); ++i)
                    EXPECT_NEAR(moves[i].promise, scores["promises"][i], kRounding);
            }
            position.play(engine::to_spot(model.grid, ply.played));
            evaluator.push();
        }
    }
    EXPECT_EQ(checked, expected.size());
    EXPECT_GT(checked, 50U);
}

TEST(Training, ASampleSaysWhetherItsMoverHasAVcf) {
    // Black's k8 makes a four, and then k11 a four-three. White's edge three spoils quicker wins.
    engine::Engine engine(0);
    const engine::Model& model = engine.prepare(lines::rule_of(lines::Variant::Gomoku));
    training::SelfplayGame game;
    for (const char* name : {"h8", "g8", "i8", "g11", "j8", "a1", "h11", "a2", "i11", "o1", "j11",
                             "j9", "k10", "a3", "k8"}) {
        const Cell cell = must(parse_cell_name(model.grid, name));
        game.plies.push_back({cell, cell, 0});
    }
    const auto samples = cell_samples_of(model, game);
    EXPECT_EQ(samples.front().head.has_vcf, 0);
    EXPECT_EQ(samples.back().head.mover, engine::kBlack);
    EXPECT_EQ(samples.back().head.has_vcf, 1);
}

TEST(Training, APositionLearnsFromLaterSearchesUpToAStrayMove) {
    engine::Engine engine(0);
    const engine::Model& model = engine.prepare(lines::rule_of(lines::Variant::Gomoku));
    const training::SelfplayGame game{.black_halves = 2,
                                      .plies = {{100, 100, 0}, {30, 31, 200}, {170, 170, 0}}};
    std::vector<std::array<int, 3>> found;
    for (const auto& [head, cells] : cell_samples_of(model, game))
        found.push_back({head.outlook, head.halves, head.strays_later});
    // 0.3 * 0.5 + 0.7 * (1 - 0.7311); the search's 0.7311 alone; 0.3 * 0.5 + 0.7 * a win.
    EXPECT_EQ(found, (std::vector<std::array<int, 3>>{{3383, 2, 1}, {7311, 0, 1}, {8500, 2, 0}}));
}

}  // namespace masume::test
