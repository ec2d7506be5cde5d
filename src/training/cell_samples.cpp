#include "training/cell_samples.h"

#include <cmath>

#include "engine/board/tactics.h"
#include "engine/eval/cell_evaluator.h"
#include "engine/search/scores.h"
#include "engine/search/vcf.h"
#include "training/samples.h"

namespace masume::training {
namespace {

// The lambda-return of each ply: the search's win rate, drawn toward those of the plies after it.
// They saw further, as long as the best moves were played.
std::vector<double> outlooks(const SelfplayGame& game) {
    constexpr double kLambda = 0.7;
    const std::size_t plies = game.plies.size();
    std::vector<double> rates(plies + 1);
    rates.back() = game.halves_at(plies) / 2.0;
    for (std::size_t i = plies; i-- > 0;) {
        const Ply& ply = game.plies[i];
        const double searched = 1 / (1 + std::exp(-1.0 * ply.score / engine::kScoreUnit));
        const bool stands_alone = ply.played != ply.best || engine::is_proven(ply.score);
        rates[i] = stands_alone ? searched : std::lerp(searched, 1 - rates[i + 1], kLambda);
    }
    return rates;
}

bool has_vcf(engine::Position& position) {
    const engine::Hooks hooks;
    engine::Budget endless(hooks);
    engine::NodeCounter counter(endless, false);
    return quick_vcf(position, counter, 0) != 0;
}

void add_cells(const engine::Model& model, engine::Position& position, engine::Spot best,
               CellSample& sample) {
    const engine::PatternPolicy policy(model, position);
    const engine::SpotSet candidates = engine::candidates(position).spots;
    int choices = 0;
    int best_cell = -1;
    bool best_is_idle = false;
    double idle_odds = 0;
    for (const engine::Spot spot : position.lively_spots()) {
        const bool is_move = candidates.has(spot) && position.is_legal(spot);
        const int promise = is_move ? policy.promise(spot) : CellSample::kNoMove;
        choices += is_move ? 1 : 0;
        const auto& [shapes, looks] = position.state(spot);
        if (!shapes.is_busy()) {
            if (is_move) idle_odds += std::exp(1.0 * promise / engine::kPolicyUnit);
            best_is_idle |= is_move && spot == best;
            continue;
        }
        if (is_move && spot == best) best_cell = std::ssize(sample.cells);
        CellSample::BusyCell& cell = sample.cells.emplace_back();
        for (int axis = 0; axis < engine::kMostAxes; ++axis)
            cell.shape_pairs[axis] = shapes.pair_number(axis);
        for (const engine::Side side : {0, 1}) cell.patterns[side] = looks[side].pattern();
        cell.spot = spot;
        cell.promise = promise;
    }
    CellSample::Head& head = sample.head;
    head.cell_count = std::ssize(sample.cells);
    head.best = best_is_idle ? head.cell_count : best_cell;
    if (choices < 2 || engine::is_loss(head.score)) head.best = -1;
    head.idle_promise = idle_odds > 0 ? std::lround(engine::kPolicyUnit * std::log(idle_odds))
                                      : CellSample::kNoMove;
}

}  // namespace

std::string CellSample::bytes() const {
    return std::string(reinterpret_cast<const char*>(&head), sizeof head)
        .append(reinterpret_cast<const char*>(cells.data()), std::span(cells).size_bytes());
}

std::vector<CellSample> cell_samples_of(const engine::Model& model, const SelfplayGame& game) {
    std::vector<CellSample> samples;
    engine::Position position(model, {lines::Board(model.rule)});
    engine::PatternEvaluator patterns(model, position);
    std::optional<engine::CellEvaluator> cells;
    if (model.weights->cells) cells.emplace(model, position);
    const std::vector<double> rates = outlooks(game);
    const std::size_t first_faithful = game.first_faithful_ply();
    for (std::size_t i = 0; i < game.plies.size(); ++i) {
        const Ply& ply = game.plies[i];
        if (ply.best != kNoCell && is_evaluated(position)) {
            CellSample& sample = samples.emplace_back();
            CellSample::Head& head = sample.head;
            head.game = game.number & 0x7FFF;
            head.mover = position.mover();
            head.score = ply.score;
            head.halves = game.halves_at(i);
            head.strays_later = i < first_faithful ? 1 : 0;
            head.outlook = std::lround(rates[i] * CellSample::kCertain);
            head.pattern_score = patterns.value();
            head.static_score = cells ? cells->value() : 0;
            head.draw_logit = cells ? cells->draw_logit() : CellSample::kNoMove;
            head.empty_cells = position.empty_count();
            head.has_vcf = has_vcf(position) ? 1 : 0;
            head.features = {patterns.features()[0], patterns.features()[1]};
            add_cells(model, position, engine::to_spot(model.grid, ply.best), sample);
        }
        position.play(engine::to_spot(model.grid, ply.played));
        patterns.push();
        if (cells) cells->push();
    }
    return samples;
}

}  // namespace masume::training
