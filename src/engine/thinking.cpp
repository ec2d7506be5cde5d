#include "engine/thinking.h"

#include <algorithm>

#include "engine/board/tactics.h"
#include "engine/eval/cell_evaluator.h"
#include "engine/levels.h"
#include "engine/prove/prover.h"
#include "engine/search/pace.h"

namespace masume::engine {
namespace {

// Applies the level and the seed: biases the moves, or leaves only one.
void handicap(const Position& position, std::vector<RootMove>& moves, const Limits& limits) {
    constexpr int kSlightMisjudgement = 4;
    Random random(limits.seed, position.key());
    int misjudgement = limits.seed == 0 ? 0 : kSlightMisjudgement;
    if (limits.level && !limits.every_cell && limits.balance == 0) {
        const Level& level = level_numbered(*limits.level);
        misjudgement = level.misjudgement;
        if (random.below(100) < level.lapse_percent)
            moves = {{move_at_a_glance(position, moves, level.blind_percent, random)}};
    }
    // Estimates in an endgame are exact draws, so any bias there only picks among equals.
    for (RootMove& move : moves) move.bonus = random.below(misjudgement + 1);
}

}  // namespace

Thinking::Thinking(const Model& model, Workers& workers, Situation situation, Limits limits)
    : model_(model),
      workers_(workers),
      situation_(std::move(situation)),
      limits_(std::move(limits)) {
    limits_.threads = limits_.level ? 1 : std::max(limits_.threads, 1);
    limits_.lines = limits_.every_cell ? kSpots : std::max(limits_.lines, 1);
    if (limits_.merge_twins || limits_.balance > 0) twins_.emplace(situation_.board);
    draw_logit_ = draw_logit(model_, situation_);
    dead_ = situation_.board.is_dead(situation_.to_move);
    if (dead_) limits_.depth = 1;
}

bool Thinking::is_restricted() const {
    return !limits_.only.empty() || !limits_.excluded.empty() || limits_.parts > 1;
}

void Thinking::gather_team(Search& search) {
    std::vector<RootMove> moves = root_moves(search, situation_, limits_);
    if (moves.empty()) {
        verdict_ = {.done = true};
        const bool must_pass = limits_.part == 0 && root_moves(search, situation_).empty();
        if (must_pass) verdict_->lines = {{.moves = {kNoCell}}};
        return;
    }
    const std::size_t all_moves = moves.size();
    handicap(search.position(), moves, limits_);
    lapsed_ = moves.size() < all_moves;
    // Each slice may be too short for the prover, so it has a few.
    constexpr int kProofTries = 4;
    const bool wants_one_win = limits_.lines == 1 && limits_.balance == 0 && !limits_.depth;
    if (model_.rule.goal.k <= 4 && moves.size() > 1 && wants_one_win && !is_restricted())
        proof_tries_left_ = kProofTries;

    if (twins_) moves = without_twins(moves, model_.grid, *twins_);
    if (limits_.parts > 1) moves = part_of(moves, limits_.part, limits_.parts);
    if (moves.empty()) {
        verdict_ = {.done = true, .proven_draw = dead_};
    } else if (limits_.balance > 0 || limits_.every_cell) {
        team_ = split_root(workers_, moves, limits_, twins_.value_or(Twins(situation_.board)));
    } else {
        team_ = share_tree(workers_, std::move(moves), limits_);
    }
}

// With short lines nearly every move is a threat, which swamps the search but not the prover.
void Thinking::try_win_by_threats(Limits& slice, const Hooks& hooks) {
    constexpr std::int64_t kMostNodes = 50'000;
    const Limits half{.ms = slice.ms ? std::optional(*slice.ms / 2) : std::nullopt,
                      .nodes = std::min(slice.nodes.value_or(2 * kMostNodes) / 2, kMostNodes)};
    const Solution proof =
        prove(model_, situation_, situation_.to_move, Forcing::Threats, half, hooks);
    proof_nodes_ += proof.nodes;
    proof_tries_left_ = proof.wins || proof.nodes >= kMostNodes ? 0 : proof_tries_left_ - 1;
    if (slice.nodes) *slice.nodes -= proof.nodes;
    if (proof.line.empty()) return;
    const auto plies = static_cast<int>(proof.line.size());
    verdict_ = {
        proof.line.front(), plies, proof_nodes_, {line_of(proof.line, win_at(plies), plies)}, true};
}

Analysis Thinking::go_on(Limits slice, const Hooks& hooks, Budget::Clock::time_point started) {
    Budget& budget = budget_.emplace(hooks);
    if (!team_ && !verdict_) {
        if (!hooks.parallel) limits_.threads = 1;
        // The levels were measured with the pattern network, and people's ladders depend on them.
        workers_.take_up(situation_, limits_.threads,
                         limits_.level ? Sight::Patterns : Sight::Cells);
        gather_team(workers_.of(0, {budget, true}));
    }
    slice.threads = limits_.threads;
    if (limits_.level) {
        const std::int64_t most = level_numbered(*limits_.level).nodes;
        slice.nodes = std::min(slice.nodes.value_or(most), most);
    }
    // Tic-tac-toe and the like are solved in about a millisecond, whatever the limits.
    constexpr int kAlwaysSolved = 9;
    if (!verdict_ && situation_.board.empty_count() > kAlwaysSolved) {
        if (proof_tries_left_ > 0) try_win_by_threats(slice, hooks);
        budget.limit(slice, started);
    }
    if (verdict_) return *verdict_;

    Pace pace(slice.usual_ms.value_or(0));
    const Team::AfterDepth after_depth = [&](const Standing& so_far) {
        if (hooks.progress) hooks.progress(report(so_far));
        if (!slice.usual_ms) return true;
        pace.note_depth(so_far.best_moves.front().spot, so_far.best_moves.front().score);
        return Budget::Clock::now() - started < std::chrono::milliseconds(pace.deserved_ms());
    };
    const bool is_watched = hooks.progress || slice.usual_ms;
    Analysis analysis = report(team_->run(budget, hooks, is_watched ? after_depth : nullptr));
    analysis.nodes += proof_nodes_;
    if (limits_.thorough && !limits_.every_cell) {
        for (Line& line : analysis.lines) play_out(line);
    }
    return analysis;
}

Line Thinking::line_of(std::vector<Cell> moves, int score, int depth) const {
    const int empty = situation_.board.empty_count();
    // A lapse looked at one move only. That it loses does not prove the position lost.
    if (lapsed_ && is_loss(score)) score = as_estimate(score);
    if (dead_) score = 0;
    const auto chances = model_.weights->curve.chances(score, empty, draw_logit_);
    Line line{.moves = std::move(moves),
              .score = score,
              .win_rate = chances.win_rate,
              .draw_rate = chances.draw_rate,
              .proven_draw = dead_,
              .depth = depth};
    if (is_win(score)) line.win_in = (plies_to_end(score) + 1) / 2;
    if (is_loss(score)) line.loss_in = plies_to_end(score) / 2;
    if (dead_ || (empty <= kEndgameCells && depth > 0 && score == 0)) {
        line.win_rate = 0.5;
        line.draw_rate = 1;
    }
    if (twins_ && limits_.merge_twins) {
        const auto asked = std::min<std::size_t>(std::max(limits_.balance, 1), line.moves.size());
        line.same = twins_->of(std::span(line.moves).first(asked));
        std::erase_if(line.same,
                      [&](const std::vector<Cell>& twin) { return !limits_.allows(twin.front()); });
    }
    return line;
}

Analysis Thinking::report(const Standing& standing) const {
    Analysis analysis{.depth = standing.depth,
                      .nodes = standing.nodes,
                      .done = standing.done,
                      .proven_draw = dead_};
    for (const RootMove& move : standing.best_moves) {
        std::vector<Cell> moves{to_cell(model_.grid, move.spot)};
        for (const Spot spot : move.replies) moves.push_back(to_cell(model_.grid, spot));
        analysis.lines.push_back(line_of(std::move(moves), move.score, move.depth));
    }
    analysis.best = analysis.lines.front().moves.front();
    return analysis;
}

// The search stops a proven line where the patterns show the rest. People want to see it all.
void Thinking::play_out(Line& line) {
    constexpr int kPlayOutNodes = 3000;
    if (!is_proven(line.score) || std::ssize(line.moves) >= plies_to_end(line.score)) return;
    const auto [known, is_new] = played_out_.try_emplace(line.moves);
    std::vector<Cell>& rest = known->second;
    if (is_new) {
        Situation end = situation_;
        for (const Cell cell : line.moves) end = end.after(cell);
        const lines::Stone winner = line.score > 0 ? situation_.to_move : other(situation_.to_move);
        rest = prove(model_, end, winner, Forcing::Threats, {.nodes = kPlayOutNodes}).line;
    }
    if (std::ssize(line.moves) + std::ssize(rest) <= plies_to_end(line.score))
        line.moves.insert(line.moves.end(), rest.begin(), rest.end());
}

}  // namespace masume::engine
