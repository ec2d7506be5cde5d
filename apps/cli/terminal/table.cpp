#include "cli/terminal/table.h"

#include "base/text.h"
#include "cli/console.h"
#include "cli/files.h"
#include "cli/terminal/drawing.h"
#include "grid/cell_names.h"
#include "history/notation.h"

namespace masume::cli {
namespace {

// "3 4", "f 3,4" or "flag 3 4" as the core's `o3,4` or `f3,4`.
Result<std::string> minefield_move(std::string_view text, const Json& view) {
    const std::string plain = lower(narrow(text));
    const std::size_t digits = std::min(plain.find_first_of("-0123456789"), plain.size());
    const std::string_view word = trim(std::string_view(plain).substr(0, digits));
    const auto at = parse_coord(plain.substr(digits));
    for (const std::string_view action : {"open", "flag", "chord", "question", "unmark"}) {
        if (!at || !action.starts_with(word)) continue;
        const Grid grid =
            Grid::rectangle(Tiling::Square, view["grid"]["width"], view["grid"]["height"]);
        const char shown = grid.contains(*at) ? text_of(view["cells"])[grid.cell_at(*at)] : '?';
        // As with a mouse: flagging a flag lifts it, and opening a number chords.
        if (action == "flag" && shown == 'F') return 'u' + coord_name(*at);
        if (action == "open" && is_digit(shown)) return 'c' + coord_name(*at);
        return action.front() + coord_name(*at);
    }
    return fail("play.move", R"(that is not a move; type x,y to open a cell, or "help")");
}

}  // namespace

Result<> Table::start(const Fields& setup) {
    TRY(replace_game("game.new", setup));
    show_help();
    show();
    return {};
}

Result<> Table::obey(std::string_view line) {
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string word = lower(narrow(line.substr(0, gap)));
    const std::string_view rest = trim(line.substr(gap));
    if (word == "help" || word == "?") {
        show_help();
    } else if (word == "link") {
        print_line(text_of(TRY(core_.call("game.link"))["link"]));
    } else if (word == "save") {
        if (rest.empty()) return fail("play.file", "name a file: save FILE");
        TRY(write_file(rest, TRY(saved_game()) + '\n'));
        print("Saved to {}.", rest);
    } else {
        TRY(at_place(excerpt(line),
                     change_game(word, word == "load" || word == "go" ? rest : line)));
        show();
    }
    return {};
}

Result<> Table::change_game(std::string_view word, std::string_view rest) {
    if (word == "undo") return undo();
    if (word == "redo") return redo();
    if (word == "go") return send("game.go", {{"ply", rest}});
    if (word == "reset" || word == "new") return replace_game("game.reset", {});
    if (word == "retry") return replace_game("game.retry", {});
    if (word != "load") return move(rest);
    if (rest.find("#game=") != std::string_view::npos)
        return replace_game("game.open_link", {{"link", rest}});
    if (rest.empty()) return fail("play.file", "name a file: load FILE");
    return replace_game("game.load", {{"save", TRY(read_file(rest))}});
}

Result<> Table::send(std::string_view operation, const Fields& request) {
    view_ = TRY(core_.call(operation, request));
    view_time_ = Clock::now();
    return {};
}

Result<std::string> Table::saved_game() { return print_json(TRY(core_.call("game.save"))["save"]); }

Result<> Table::replace_game(std::string_view operation, Fields request) {
    const bool worth_keeping = !view_.is_null() && view_["history"]["length"] != 0;
    std::string old = worth_keeping ? TRY(saved_game()) : "";
    request.set("seed", std::to_string(next_seed_));
    TRY(send(operation, request));
    next_seed_ = seeds_.next();
    if (worth_keeping) {
        earlier_games_.push_back(std::move(old));
        print_line(R"(At move 0, "undo" brings the earlier game back.)");
    }
    return {};
}

Result<> Table::move(std::string_view text) {
    if (!in_minefield()) {
        if (split_moves(text).size() != 1) return fail("play.move", R"(type one move, or "help")");
        return send("game.play", {{"move", text}});
    }
    const auto waited =
        std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - view_time_);
    const std::int64_t ms =
        view_["state"] == "ready" ? 0 : view_["ms"].get<std::int64_t>() + waited.count();
    return send("game.play", {{"move", TRY(minefield_move(text, view_))}, {"ms", ms}});
}

Result<> Table::undo() {
    if (view_["history"]["ply"] != 0) return send("game.undo");
    if (earlier_games_.empty()) return fail("play.undo", "there is nothing to undo");
    TRY(send("game.load", {{"save", earlier_games_.back()}, {"seed", next_seed_}}));
    earlier_games_.pop_back();
    return {};
}

Result<> Table::redo() {
    if (view_["history"]["next"].empty()) return fail("play.redo", "there is nothing to redo");
    return send("game.redo");
}

void Table::show() const { print("\n{}", draw_game(view_, use_colour())); }

void Table::show_help() const {
    if (in_minefield()) {
        print_line(
            "Type x,y to open a cell or chord a number, f x,y to flag it, q x,y to mark it, or "
            "retry.");
    } else {
        const std::string centre = text_of(view_["names"][view_["names"].size() / 2]);
        print("Type a cell, such as {}{}, or resign.", centre,
              view_["setup"]["game"] == "renju" ? ", pass" : "");
    }
    print_line("Also: undo, redo, reset, go N, link, save FILE, load FILE, help, quit.");
}

}  // namespace masume::cli
