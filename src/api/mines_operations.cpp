// Minesweeper boards on their own, outside the open game.
#include "api/operations.h"
#include "api/views.h"
#include "base/text.h"
#include "grid/cell_names.h"
#include "mines/board_text.h"

namespace masume::api {
namespace {

Result<mines::Layout> read_layout_rows(const Fields& request) {
    const Tiling tiling = TRY(request.choice<Tiling>("grid", kTilingNames, Tiling::Square));
    const std::string_view rows = TRY(request.required("layout"));
    return at_place("layout", mines::parse_layout_rows(tiling, rows));
}

Result<Json> reveal(Context& /*context*/, const Fields& request) {
    const mines::Layout layout = TRY(read_layout_rows(request));
    const Grid& grid = layout.grid();
    mines::MinesGame game({.grid = grid, .mines = layout.mine_count(), .layout = layout});
    int number = 0;
    for (const std::string_view click : split(request.text("clicks"), " ;\n")) {
        ++number;
        const auto at = parse_coord(click);
        if (!at) {
            return fail("mines.click", "click {number}, \"{given}\": a click is [x, y]",
                        {{"number", number}, {"given", excerpt(click)}});
        }
        if (grid.contains(*at) && !game.over())
            TRY(game.act(mines::Action::Open, grid.cell_at(*at)));
    }
    const mines::Difficulty difficulty = measure(layout);
    const auto state = game.state() == mines::State::Ready ? mines::State::Playing : game.state();
    return Json{{"rows", mines::to_rows(grid, game.position_cells())},
                {"state", word_for(state, mines::kStateNames)},
                {"bbbv", difficulty.bbbv},
                {"openings", difficulty.openings}};
}

// Board number `index` of a seed. Number 0 is the one that a game with that seed is dealt.
Result<Json> generate(Context& /*context*/, const Fields& request) {
    Fields settings = request;
    settings.erase("layout");
    const mines::Setup setup = TRY(mines::read_setup(settings));
    const Cell start = setup.start == kNoCell ? setup.grid.centre() : setup.start;
    const int index = TRY(request.integer("index", {0, std::numeric_limits<int>::max(), 0}));
    Random random(TRY(request.seed()), index);
    const mines::Layout layout = deal_at_random(setup, start, random);
    return Json{{"rows", layout_rows(layout)},
                {"start", coord_json(setup.grid, start)},
                {"bbbv", measure(layout).bbbv}};
}

}  // namespace

Operations mines_operations() {
    static constexpr auto kOperations = std::to_array<Operation>({
        {"mines.reveal", reveal},
        {"mines.generate", generate},
    });
    return kOperations;
}

}  // namespace masume::api
