#pragma once
#include <algorithm>
#include <memory>
#include <variant>
#include <vector>

#include "engine/board/tactics.h"
#include "engine/search/correction.h"
#include "engine/search/move_order.h"
#include "engine/search/pause.h"
#include "engine/search/pruning.h"
#include "engine/search/search.h"
#include "engine/search/vcf.h"

namespace masume::engine {

// A move is searched up to three times, each only if it did well in the one before.
enum class MoveStage : std::uint8_t { Reduced, NullWindow, FullWindow };

// The principal-variation search below the root.
template <Evaluator Eval>
class AlphaBeta final : public Search {
public:
    AlphaBeta(const Model& model, const Situation& situation, Table& table, NodeCounter counter)
        : Search(model, situation, counter), evaluator_(model, position()), table_(table) {}

    void restart(const Model& model, const Situation& situation) override {
        std::destroy_at(&evaluator_);
        position() = Position(model, situation);
        std::construct_at(&evaluator_, model, position());
        pause_.forget();
        std::construct_at(&experience_);
        std::construct_at(&correction_);
    }
    int estimate() override { return as_estimate(evaluator_.value()); }
    std::array<int, kSpots> promises(std::span<const Spot> spots) override {
        SpotSet set;
        for (const Spot spot : spots) set.add(spot);
        std::array<int, kSpots> by_spot{};
        for (const RatedMove move : evaluator_.rate(set, plies_[0].room.moves.data()))
            by_spot[move.spot] = move.promise;
        return by_spot;
    }
    int try_root_move(Spot spot, int alpha, int beta, int depth, int reduction,
                      bool first) override {
        if (position().threat(position().mover(), spot) == Threat::Five) {
            plies_[1].line_length = 0;
            return win_at(1);
        }
        const RootCall call{position().key(), spot, {alpha, beta, depth, 0}, reduction};
        if (!pause_.enter(call)) root_stage_ = first ? MoveStage::FullWindow : MoveStage::Reduced;
        return try_move(call.node, spot, depth - tuning::kPly, reduction, root_stage_);
    }
    std::vector<Spot> replies() const override {
        return {plies_[1].line.begin(), plies_[1].line.begin() + plies_[1].line_length};
    }

private:
    struct PlyState {
        MoveRoom room;
        std::array<std::int16_t, kMostPlies> line;
        int line_length;
        Correction::Slots corrections;
        int estimate;  // The corrected static score, or kInfinite if the node needed none.
    };

    // The three loops that a stop can break off, with all that they need to go on.
    struct Blocking {
        Node node;
        int best;
        Spot spot = kNoSpot;
    };
    struct Extending {
        Node node;
        std::optional<Finding> known;
    };
    struct MoveLoop {
        Node node;
        bool on_pv;
        bool threatened;
        Spot known_move;
        int extension;
        int usual_reduction;
        MovePicker<Eval> picker;
        Finding best;
        MovePicker<Eval>::Pick pick{};
        MoveStage stage = MoveStage::FullWindow;
        int rank = 0;
        std::array<std::int16_t, 16> failed{};
    };
    struct RootCall {
        std::uint64_t key;
        Spot spot;
        Node node;
        int reduction;

        bool operator==(const RootCall&) const = default;
    };

    int search(Node node);
    [[gnu::noinline]] int resume();
    int block_five(Blocking blocking);
    int try_moves(MoveLoop& loop);
    std::optional<int> cut_by_estimate(const Node& node, const std::optional<Finding>& known);
    std::optional<int> cut_by_fours(const Node& node);
    int at_horizon(const Node& node);
    int search_moves(Node node, const Candidates& choices, const std::optional<Finding>& known);
    int conclude(const Node& node, bool threatened, Finding best);
    int try_move(const Node& node, Spot spot, int depth, int reduction, MoveStage& stage);
    int singular_extension(const Node& node, const Finding& known);

    int correction_at(int ply) {
        const bool threatened = position().has(position().waiter(), Count::OpenFour);
        return correction_.of(plies_[ply].corrections = Correction::slots_of(position())) +
               (threatened ? tuning::kThreatenedBonus : 0);
    }
    // Far outside the window, a glance is enough.
    int estimate_at_horizon(const Node& node) {
        const int correction = correction_at(node.ply);
        const int rough = as_estimate(evaluator_.rough_value() + correction);
        const bool is_far =
            rough >= node.beta + tuning::kGlanceAbove || rough <= node.alpha - tuning::kGlanceBelow;
        return is_far ? rough : as_estimate(evaluator_.value() + correction);
    }
    void play(Spot spot) override {
        position().play(spot);
        evaluator_.push();
        counter().count();
    }
    void undo() override {
        evaluator_.pop();
        position().undo();
    }
    void extend_line(int ply, Spot spot) {
        PlyState& here = plies_[ply];
        const PlyState& below = plies_[ply + 1];
        here.line[0] = static_cast<std::int16_t>(spot);
        std::copy_n(below.line.begin(), below.line_length, here.line.begin() + 1);
        here.line_length = below.line_length + 1;
    }

    Eval evaluator_;
    Table& table_;
    Pause<RootCall, std::variant<Blocking, Extending, MoveLoop>> pause_;
    MoveStage root_stage_ = MoveStage::FullWindow;
    Experience experience_;
    Correction correction_;
    std::unique_ptr<PlyState[]> plies_{new PlyState[kMostPlies + 1]};
};

template <Evaluator Eval>
int AlphaBeta<Eval>::search(Node node) {
    if (pause_.resumes_at(position().key())) return resume();
    const int ply = node.ply;
    plies_[ply].line_length = 0;
    if (node.excluded == kNoSpot) plies_[ply].estimate = kInfinite;

    // 1. Decided without search.
    if (position().has(position().mover(), Count::Five)) return win_at(ply + 1);
    if (position().empty_count() == 0 || stopped()) return 0;
    if (ply >= kMostPlies - 1) return estimate();
    if (position().has(position().waiter(), Count::Five))
        return block_five({node, loss_at(ply + 2)});
    if (const int plies = quick_win(position())) return win_at(ply + plies);
    if (win_at(ply + 5) <= node.alpha) return node.alpha;
    if (loss_at(ply + 4) >= node.beta) return node.beta;

    const bool endgame = position().empty_count() <= kEndgameCells;
    if (endgame) node.depth = std::max(node.depth, tuning::kPly * position().empty_count());
    if (node.depth <= 0) return at_horizon(node);

    // 2. Transposition table.
    const bool prunable = !node.on_pv() && node.excluded == kNoSpot;
    const auto known = node.excluded == kNoSpot ? table_.find(position().key(), ply) : std::nullopt;
    if (known && prunable && cuts_off(*known, node.alpha, node.beta, node.depth))
        return known->score;

    // 3. Reverse futility pruning and razoring: so far from the window that only a VCF matters.
    if (node.excluded == kNoSpot)
        plies_[ply].estimate = as_estimate(evaluator_.value() + correction_at(ply));
    if (prunable && !endgame) {
        if (const auto score = cut_by_estimate(node, known)) return *score;
    }

    // 4. A node not reached before may have a VCF. If not, it is probably of little account.
    if (!known && !endgame && node.excluded == kNoSpot) {
        if (const auto score = cut_by_fours(node)) return *score;
        if (node.depth > 3 * tuning::kPly) node.depth -= tuning::kReduceWithoutMove;
    }
    return search_moves(node, candidates(position()), known);
}

template <Evaluator Eval>
std::optional<int> AlphaBeta<Eval>::cut_by_estimate(const Node& node,
                                                    const std::optional<Finding>& known) {
    if (is_proven(node.beta)) return std::nullopt;
    const int estimate = plies_[node.ply].estimate;
    const int score = refined(estimate, known);
    const bool threatened = position().has(position().waiter(), Count::OpenFour);
    const bool improving = node.ply > 2 && estimate > plies_[node.ply - 2].estimate;
    const int draw = evaluator_.draw_logit();
    if (score - for_dullness(futility_margin(node.depth, threatened, improving), draw) >= node.beta)
        return (score + node.beta) / 2;
    const int fours = position().count(position().mover(), Count::AnyFour);
    if (score + for_dullness(razor_margin(node.depth, fours), draw) <= node.alpha)
        return at_horizon(node);
    return std::nullopt;
}

template <Evaluator Eval>
std::optional<int> AlphaBeta<Eval>::cut_by_fours(const Node& node) {
    if (node.on_pv() || node.depth < tuning::kFoursFirstDepth) return std::nullopt;
    const int win = quick_vcf(position(), counter(), node.ply);
    if (win == 0 || win < node.beta || stopped()) return std::nullopt;
    table_.store(position().key(), node.ply, {kNoSpot, win, 0, Bound::Lower});
    return win;
}

template <Evaluator Eval>
int AlphaBeta<Eval>::resume() {
    auto frame = pause_.next();
    if (auto* loop = std::get_if<MoveLoop>(&frame)) return try_moves(*loop);
    if (const auto* blocking = std::get_if<Blocking>(&frame)) return block_five(*blocking);
    const auto& [node, known] = *std::get_if<Extending>(&frame);
    return search_moves(node, candidates(position()), known);
}

template <Evaluator Eval>
int AlphaBeta<Eval>::block_five(Blocking blocking) {
    auto& [node, best, from] = blocking;
    for (const Spot spot : blocks(position())) {
        if (spot < from) continue;
        play(spot);
        const int score = -search(node.child(node.depth));
        undo();
        if (stopped()) return pause_.keep(position().key(), Blocking{node, best, spot});
        if (score > best) extend_line(node.ply, spot);
        best = std::max(best, score);
        if (best >= node.beta) break;
    }
    return best;
}

// Quiescence: the mover stands pat on the static score, unless it has a VCF. A position in the
// table has been looked at before.
template <Evaluator Eval>
int AlphaBeta<Eval>::at_horizon(const Node& node) {
    const auto known = table_.find(position().key(), node.ply);
    // A proof may lie inside the window, and nothing here would find it again.
    if (known && (known->is_proof() || cuts_off(*known, node.alpha, node.beta, 0)))
        return known->score;
    const int score = refined(estimate_at_horizon(node), known);
    if (score >= node.beta || known || !position().has(position().mover(), Count::AnyFour))
        return score;
    const int win = quick_vcf(position(), counter(), node.ply);
    if (!stopped()) {
        table_.store(position().key(), node.ply,
                     win != 0 ? Finding{kNoSpot, win, 0, Bound::Lower}
                              : Finding{kNoSpot, score, 0, Bound::Exact});
    }
    return win != 0 ? win : score;
}

template <Evaluator Eval>
int AlphaBeta<Eval>::singular_extension(const Node& node, const Finding& known) {
    if (node.depth < tuning::kSingularDepth || known.move == kNoSpot || !known.at_least() ||
        is_proven(known.score) || known.depth < node.depth - 3 * tuning::kPly) {
        return 0;
    }
    const int bar = known.score - tuning::kSingularMargin * node.depth / 256;
    const int others =
        search({bar - 1, bar, node.depth / 2, node.ply, node.expects_cut, known.move});
    if (others < bar) return tuning::kSingularExtension;
    return known.score >= node.beta ? -tuning::kPluralReduction : 0;
}

template <Evaluator Eval>
int AlphaBeta<Eval>::try_move(const Node& node, Spot spot, int depth, int reduction,
                              MoveStage& stage) {
    table_.prefetch(position().key_after(spot));
    play(spot);
    const Node probe{-node.alpha - 1, -node.alpha, depth, node.ply + 1, !node.expects_cut};
    int score = kInfinite;
    if (stage == MoveStage::Reduced) {
        const int reduced = std::max(depth - reduction, std::min(depth, 1));
        if (reduced < depth) score = -search({probe.alpha, probe.beta, reduced, probe.ply, true});
        if (score > node.alpha && !stopped()) stage = MoveStage::NullWindow;
    }
    if (stage == MoveStage::NullWindow) {
        score = -search(probe);
        if (score > node.alpha && score < node.beta && !stopped()) stage = MoveStage::FullWindow;
    }
    if (stage == MoveStage::FullWindow) score = -search(node.child(depth));
    undo();
    return score;
}

template <Evaluator Eval>
int AlphaBeta<Eval>::search_moves(Node node, const Candidates& choices,
                                  const std::optional<Finding>& known) {
    const bool selective = position().empty_count() > kEndgameCells;
    const Spot known_move = known ? known->move : kNoSpot;
    const int extension = known && selective ? singular_extension(node, *known) : 0;
    if (stopped()) return pause_.keep(position().key(), Extending{node, known});
    MoveLoop loop{
        .node = node,
        .on_pv = node.on_pv(),
        .threatened = choices.threatened,
        .known_move = known_move,
        .extension = extension,
        .usual_reduction = reduction_at(node, plies_[node.ply].estimate, choices.threatened),
        .picker = {position(), evaluator_, experience_, choices.spots, known_move, node.ply,
                   plies_[node.ply].room},
        .best = {kNoSpot, -kInfinite, node.depth, Bound::Upper}};
    loop.pick = loop.picker.next();
    return try_moves(loop);
}

template <Evaluator Eval>
int AlphaBeta<Eval>::try_moves(MoveLoop& loop) {
    auto& [node, on_pv, threatened, known_move, extension, usual_reduction, picker, best, pick,
           stage, rank, failed] = loop;
    const bool selective = position().empty_count() > kEndgameCells;
    for (; pick.spot != kNoSpot; pick = picker.next()) {
        const auto [spot, gap] = pick;
        if (spot == node.excluded || !position().is_legal(spot)) continue;
        // A loss is claimed only when every move has been tried.
        if (selective && !is_loss(best.score)) {
            if (is_past_count(node.depth, rank)) break;
            if (gap > widest_gap(node.depth, threatened)) break;
        }

        const Threat threat = position().threat(position().mover(), spot);
        const int depth =
            node.depth - move_cost(threat, threatened) + (spot == known_move ? extension : 0);
        const int reduction = selective ? usual_reduction + late_move_reduction(node.depth, rank) +
                                              reduction_of(threat, threatened) +
                                              tuning::kReduceByGap * gap / 256
                                        : 0;
        const int score = try_move(node, spot, depth, reduction, stage);
        if (stopped()) return pause_.keep(position().key(), loop);
        stage = MoveStage::Reduced;

        best.score = std::max(best.score, score);
        if (score > node.alpha) {
            best.move = spot;
            best.bound = Bound::Exact;
            if (on_pv) extend_line(node.ply, spot);
            node.alpha = score;
        }
        if (score >= node.beta) {
            best.bound = Bound::Lower;
            experience_.learn(position(), node.ply, node.depth, spot,
                              std::span(failed).first(std::min<std::size_t>(rank, failed.size())));
            break;
        }
        if (rank < std::ssize(failed)) failed[rank] = static_cast<std::int16_t>(spot);
        ++rank;
    }

    return conclude(node, threatened, best);
}

template <Evaluator Eval>
int AlphaBeta<Eval>::conclude(const Node& node, bool threatened, Finding best) {
    if (node.excluded != kNoSpot) return best.score == -kInfinite ? node.alpha : best.score;
    if (threatened) {
        // Any move that is no defence loses too, to the threat.
        best.score = std::max(best.score, loss_at(node.ply + plies_to_lose_if_ignored(position())));
    } else if (best.score == -kInfinite) {
        best.score = 0;  // Only fouls are left, so black passes.
    }
    correction_.learn(plies_[node.ply].corrections, plies_[node.ply].estimate, best);
    table_.store(position().key(), node.ply, best);
    return best.score;
}

}  // namespace masume::engine
