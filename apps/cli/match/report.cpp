#include "cli/match/report.h"

#include "cli/console.h"

namespace masume::cli::match {
namespace {

double figure(const Json& object, const char* key) { return object[key].get<double>(); }

std::string elo_words(const Json& result) {
    return fmt::format("Elo {:+.0f} ± {:.0f}", figure(result, "elo"), figure(result, "elo_error"));
}

void print_engine(int number, const Json& engine) {
    print("engine {}: {}", number, text_of(engine["command"]));
    print("  {:.1f} ms a move (longest {:.1f}, limit {})", figure(engine, "mean_ms"),
          figure(engine, "longest_ms"), text_of(engine["ms"]));
    print("  time losses {}, crashes {}, illegal moves {}, fouls {}",
          text_of(engine["time_losses"]), text_of(engine["crashes"]),
          text_of(engine["illegal_moves"]), text_of(engine["fouls"]));
}

}  // namespace

void print_report(const Json& result) {
    for (const int engine : {0, 1}) print_engine(engine + 1, result["engines"][engine]);
    if (result["games"] != 0) {
        print("games {}, mean length {:.1f}, first player {:.1f}%, drawn {:.1f}%",
              text_of(result["games"]), figure(result, "mean_moves"),
              100 * figure(result, "first_player_score"), 100 * figure(result, "draw_rate"));
        print("engine 1: wins {}, losses {}, draws {}, score {:.1f}%, {} (95%)",
              text_of(result["wins"]), text_of(result["losses"]), text_of(result["draws"]),
              100 * figure(result, "score"), elo_words(result));
    }
    if (const Json& sprt = result["sprt"]; !sprt.is_null()) {
        print("SPRT {:g},{:g}: {} (LLR {:.2f}, bounds ±{:.2f})", figure(sprt, "elo0"),
              figure(sprt, "elo1"),
              sprt["verdict"].is_null() ? "undecided" : text_of(sprt["verdict"]),
              figure(sprt, "llr"), figure(sprt, "bound"));
    }
    if (result["unplayed"] != 0) print("games not yet played: {}", text_of(result["unplayed"]));
}

std::string progress_line(const Json& result) {
    const Json& sprt = result["sprt"];
    return fmt::format("{:.0f}/{:.0f} games  +{} -{} ={}  {}{}", figure(result, "games"),
                       figure(result, "games") + figure(result, "unplayed"),
                       text_of(result["wins"]), text_of(result["losses"]), text_of(result["draws"]),
                       elo_words(result),
                       sprt.is_null() ? "" : fmt::format("  LLR {:.2f}", figure(sprt, "llr")));
}

}  // namespace masume::cli::match
