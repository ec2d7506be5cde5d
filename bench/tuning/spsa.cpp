// Tunes the constants of src/engine/search/tuning.h by SPSA. See docs/training.md.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "base/json.h"
#include "duel.h"
#include "engine/search/tuning.h"

namespace masume::bench {
namespace {

using engine::tuning::Tunable;
using engine::tuning::tunables;

constexpr int kPairsARound = 10;
// The share of a constant's step by which one won game moves it, at the start and at the end.
constexpr double kFirstRate = 0.014;
constexpr double kLastRate = 0.006;

Settings built_in() {
    Settings settings;
    for (const Tunable& tunable : tunables) settings.push_back(*tunable.value);
    return settings;
}

Settings moved(Settings settings, const Settings& directions, double steps) {
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const Tunable& tunable = tunables[i];
        settings[i] = std::clamp<double>(settings[i] + steps * directions[i] * tunable.step,
                                         tunable.least, tunable.most);
    }
    return settings;
}

// A log has a line for each round: the settings that it reached, by name.
Result<std::vector<Settings>> read_log(const std::string& path) {
    std::vector<Settings> rounds;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const Json round = TRY(at_place(path, parse_json(line)));
        Settings& settings = rounds.emplace_back(built_in());
        for (std::size_t i = 0; i < settings.size(); ++i)
            settings[i] = round.value(std::string(tunables[i].name), settings[i]);
    }
    return rounds;
}

// The mean of the last third of the rounds, which is less noisy than the last.
Settings settled(const std::vector<Settings>& rounds) {
    const auto last = std::span(rounds).last((rounds.size() + 2) / 3);
    Settings mean(tunables.size());
    for (const Settings& round : last) {
        for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += round[i] / std::ssize(last);
    }
    return mean;
}

Result<> tune(const std::string& path, int pairs, std::vector<Duel>& duels) {
    std::vector<Settings> rounds = TRY(read_log(path));
    Settings settings = rounds.empty() ? built_in() : rounds.back();
    std::ofstream log(path, std::ios::app);
    for (int pair = kPairsARound * std::ssize(rounds); pair < pairs; ++pair) {
        Random random(1, pair);
        Settings directions(settings.size());
        for (double& direction : directions) direction = 2 * random.below(2) - 1;
        const int lead = duels[pair % duels.size()].play_pair(
            {moved(settings, directions, 1), moved(settings, directions, -1)}, random);
        const double rate = std::lerp(kFirstRate, kLastRate, static_cast<double>(pair) / pairs);
        settings = moved(settings, directions, lead * rate);
        if ((pair + 1) % kPairsARound != 0) continue;
        Json round;
        for (std::size_t i = 0; i < settings.size(); ++i) round[tunables[i].name] = settings[i];
        if (!(log << print_json(round) << '\n' << std::flush))
            return fail({"log", "the log cannot be written"});
        rounds.push_back(settings);
    }
    settings = settled(rounds);
    for (std::size_t i = 0; i < settings.size(); ++i)
        fmt::print("{} {:.0f}\n", tunables[i].name, settings[i]);
    return {};
}

Result<> check(const std::string& path, int pairs, std::vector<Duel>& duels) {
    const std::vector<Settings> rounds = TRY(read_log(path));
    if (rounds.empty()) return fail({"log", "the log is missing or empty"});
    const std::array sides{settled(rounds), built_in()};
    double sum = 0;
    double squares = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        Random random(2, pair);
        const double lead = duels[pair % duels.size()].play_pair(sides, random) / 2.0;
        sum += lead;
        squares += lead * lead;
    }
    const double mean = sum / pairs;
    const double error = 1.96 * std::sqrt((squares / pairs - mean * mean) / pairs);
    const auto elo = [](double lead) { return 400 * std::log10((1 + lead) / (1 - lead)); };
    fmt::print("{:+.0f} ± {:.0f} Elo over the built-in constants\n", elo(mean),
               (elo(mean + error) - elo(mean - error)) / 2);
    return {};
}

Result<> run(const std::vector<std::string>& words) {
    if (words.size() < 5 || (words[0] != "tune" && words[0] != "check"))
        return fail({"usage", "usage: masume_spsa tune|check LOG PAIRS CPU_MS GAME..."});
    const Fields numbers{{"PAIRS", words[2]}, {"CPU_MS", words[3]}};
    const int pairs = TRY(numbers.integer("PAIRS", {kPairsARound, 100'000'000}));
    const int cpu_ms = TRY(numbers.integer("CPU_MS", {1, 60'000}));
    std::vector<Duel> duels;
    for (const std::string& game : std::span(words).subspan(4))
        duels.emplace_back(TRY(lines::read_rule({{"game", game}})).variant, cpu_ms);
    return (words[0] == "tune" ? tune : check)(words[1], pairs, duels);
}

}  // namespace
}  // namespace masume::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a log that is not ours may end the program.
int main(int count, char** words) {
    const auto done = masume::bench::run({words + 1, words + count});
    if (!done) fmt::print(stderr, "{}\n", done.error().text);
    return done ? 0 : 1;
}
