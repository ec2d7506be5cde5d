#include "api/session.h"

#include <algorithm>

#include "grid/cell_names.h"

namespace masume::api {
namespace {

Result<bool> names_minesweeper(const Fields& setup) {
    std::vector<std::string_view> games(lines::kVariantNames.begin(), lines::kVariantNames.end());
    games.push_back(mines::kGameName);
    return games[TRY(setup.choice<std::size_t>("game", games))] == mines::kGameName;
}

mines::Dealer dealer_for(mines::Deal deal, std::uint64_t seed) {
    return [deal, seed](const mines::Setup& setup, Cell start) {
        Random random(seed, 0);
        return deal(setup, start, random);
    };
}

}  // namespace

Result<Session> Session::open(Record record, mines::Deal deal, std::uint64_t seed) {
    if (TRY(names_minesweeper(record.setup))) {
        if (!record.setup.has("layout")) record.setup.erase("start");
        auto game = std::make_unique<mines::MinesGame>(TRY(mines::read_setup(record.setup)));
        auto* const minefield = game.get();
        Session session(TRY(History::open(std::move(game), std::move(record))));
        // Only now, so that recorded clicks are never played on a board made up for them.
        minefield->set_dealer(dealer_for(deal, seed));
        session.mines_ = minefield;
        return session;
    }
    auto game = std::make_unique<lines::LinesGame>(TRY(lines::read_setup(record.setup)));
    const auto* const board = game.get();
    Session session(TRY(History::open(std::move(game), std::move(record))));
    session.lines_ = board;
    return session;
}

void Session::transform(Symmetry symmetry) {
    const Grid grid = lines_->grid();
    lines::Setup setup = lines_->setup();
    for (std::vector<Cell>& stones : setup.stones) {
        for (Cell& cell : stones) cell = image_of(grid, cell, symmetry);
    }
    auto game = std::make_unique<lines::LinesGame>(std::move(setup));
    lines_ = game.get();
    history_.translate(std::move(game), [&](std::string_view move) {
        const auto cell = parse_cell_name(grid, move);
        return cell ? cell_name(grid, image_of(grid, *cell, symmetry)) : std::string(move);
    });
}

}  // namespace masume::api
