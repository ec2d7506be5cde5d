// libFuzzer's target for every parser. `--parser=NAME` picks one, and `--list` names them; "any"
// tells the format as it is told for a user's file, "draw" is the proof of a draw, "packs" the
// explorer's stored games, and "review" a stored review.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "api/typed/stored_review.h"
#include "explorer/explore.h"
#include "explorer/pack.h"
#include "games/open_game.h"
#include "proof/draw/check_draw.h"
#include "proof/draw/draw_file.h"
#include "proof/draw/draw_walk.h"
#include "records/files.h"

namespace masume::records {
namespace {

Fields& fuzz_options() {
    static Fields options;
    return options;
}

template <class T>
T insist(Result<T> result, const char* promise) {
    if (result) return take_value(result);
    static_cast<void>(std::fprintf(stderr, "%s: %s\n", promise, result.error().text.c_str()));
    std::abort();
}

std::string moves_in_order(const MoveTree& tree) {
    std::string moves;
    tree.walk([&](NodeId id) { return !moves.append(tree[id].move).empty(); },
              [&](NodeId) { moves += ')'; });
    return moves;
}

Result<> compare(const Record& read, const Record& original) {
    if (read.setup != original.setup) return fail({"fuzz", "the setup differs"});
    if (moves_in_order(read.tree) != moves_in_order(original.tree)) {
        return fail({"fuzz", "the moves differ"});
    }
    return {};
}

Result<Written> write_as(std::string_view format, const Reading& reading) {
    return write_record(reading, *TRY(choose_format({{"to", format}}, "to", Use::Writing)));
}

void try_file(std::string_view bytes) {
    const Result<Reading> reading = read_record(bytes, fuzz_options(), nullptr);
    if (!reading || !reading->position.empty()) return;
    insist(games::OpenGame::open(reading->record), "what is read must open");
    const Written sgf = insist(write_as("sgf", *reading), "SGF must hold any record");
    const Reading again = insist(read_record(sgf.content, {}, nullptr), "our SGF must be read");
    insist(compare(again.record, reading->record), "SGF must round-trip");
    // One other writer for each input keeps the runs quick. It may refuse.
    const std::vector<std::string_view> writers = format_names(Use::Writing);
    const std::string_view format = writers[bytes.size() % writers.size()];
    const Result<Written> written = write_as(format, *reading);
    // A list of moves may be empty or lack its board, and a diagram is no record.
    if (!written || format == "moves" || format == "svg") return;
    insist(read_record(written->content, {{"from", format}}, nullptr),
           "what we write must be read");
}

// Whatever the checker passes must be playable to the end, here against the first empty cell.
void try_draw(std::string_view text) {
    const Result<proof::DrawFile> file = proof::read_draw_file(text);
    if (!file) return;
    insist(proof::read_draw_file(proof::write_draw_file(*file)), "what we write must be read");
    const lines::LinesGame start(file->setup);
    if (start.over()) return;
    const auto blocks = proof::check_draw(start.board(), start.to_move(), file->proof);
    if (!blocks) return;
    for (const lines::Stone holder : lines::kSides) {
        lines::LinesGame game(file->setup);
        proof::DrawWalk walk(file->proof, *blocks, game.grid(), holder, game.to_move());
        for (Cell cell = kNoCell; !game.over();) {
            cell = game.to_move() == holder ? walk.answer(game.board(), cell)
                                            : game.board().cells_with(lines::Stone::Empty).front();
            insist(game.place(cell), "a proof must play legal moves");
        }
        if (game.outcome()->winner == other(holder))
            insist<void>(fail({"fuzz", "it lost"}), "a proof must hold");
    }
}

void try_packs(std::string_view bytes) {
    explorer::Database database;
    if (!unpack(bytes, database)) return;
    const Fields everything{{"list", 10}, {"player", "a"}};
    const Json first = json_of(insist(explore(database, everything), "packs must be explored"));
    explorer::Database again;
    insist(unpack(pack(database, database.games()), again), "what we pack must be unpacked");
    if (json_of(insist(explore(again, everything), "packs must be explored")) != first)
        insist<void>(fail({"fuzz", "the games differ"}), "packs must round-trip");
}

void try_review(std::string_view text) {
    const Result<api::MoveReview> review = api::read_review(text);
    if (!review) return;
    for (const study::Task& task : plan_round(review->course, review->findings).tasks) {
        insist(api::read_task(*review, insist(to_fields(api::json_of(task)), "a task is fields")),
               "what we plan must be read");
    }
    const Json written = api::write_review(*review);
    const auto again = insist(api::read_review(print_json(written)), "what we write must be read");
    if (api::write_review(again) != written)
        insist<void>(fail({"fuzz", "the reviews differ"}), "reviews must round-trip");
}

void (*try_input)(std::string_view) = try_file;

}  // namespace
}  // namespace masume::records

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace masume::records;
    constexpr std::string_view kParser = "--parser=";
    for (const std::string_view argument : std::span(*arguments, *count)) {
        if (argument == "--parser=draw") {
            try_input = try_draw;
        } else if (argument == "--parser=packs") {
            try_input = try_packs;
        } else if (argument == "--parser=review") {
            try_input = try_review;
        } else if (argument.starts_with(kParser) && argument != "--parser=any") {
            fuzz_options().set("from", std::string(argument.substr(kParser.size())));
            insist(fuzz_options().choice<int>("from", format_names(Use::Reading)),
                   "no such parser");
        }
        if (argument != "--list") continue;
        for (const std::string_view format : format_names(Use::Reading))
            std::puts(std::string(format).c_str());
        std::puts("any\ndraw\npacks\nreview");
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    masume::records::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
