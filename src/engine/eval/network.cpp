// Highway includes this file once for each instruction set.
#include "engine/eval/network.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/network.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace masume::engine::HWY_NAMESPACE {
#if HWY_TARGET != HWY_SCALAR
namespace hn = hwy::HWY_NAMESPACE;

using Shorts = hn::CappedTag<std::int16_t, kLanes>;
using Ints = hn::RepartitionToWide<Shorts>;
constexpr std::size_t kShorts = hn::MaxLanes(Shorts());
constexpr std::size_t kInts = hn::MaxLanes(Ints());

void update(const Weights& weights, const BothFeatures& from, std::span<const Change> changes,
            BothFeatures& to) {
    const Shorts shorts;
    for (std::size_t lane = 0; lane < kLanes; lane += kShorts) {
        const auto row = [&](Side side, const CellState& cell) HWY_ATTR {
            return hn::Load(shorts,
                            &weights.sides[side].features[cell.looks[side].pattern()][lane]);
        };
        auto black = hn::Load(shorts, &from[0][lane]);
        auto white = hn::Load(shorts, &from[1][lane]);
        for (const Change& change : changes) {
            black = hn::Add(black, hn::Sub(row(0, change.after), row(0, change.before)));
            white = hn::Add(white, hn::Sub(row(1, change.after), row(1, change.before)));
        }
        hn::Store(black, shorts, &to[0][lane]);
        hn::Store(white, shorts, &to[1][lane]);
    }
}

// Lane i is a[2i] * b[2i] + a[2i + 1] * b[2i + 1].
template <class Vector>
HWY_INLINE auto pair_products(Vector a, Vector b) {
    const hn::RepartitionToWide<hn::DFromV<Vector>> ints;
    auto odd = hn::Zero(ints);
    const auto even = hn::ReorderWidenMulAccumulate(ints, a, b, hn::Zero(ints), odd);
    return hn::RearrangeToOddPlusEven(even, odd);
}

int score(const SideWeights& weights, const Features& mover, const Features& waiter) {
    const Shorts shorts;
    const Ints ints;
    const std::array inputs{&mover, &waiter};
    const auto widened = [&](const std::int16_t* numbers) HWY_ATTR {
        return hn::PromoteTo(ints, hn::LoadU(hn::Rebind<std::int16_t, Ints>(), numbers));
    };

    auto total = hn::Zero(ints);
    for (std::size_t unit = 0; unit < kHidden; unit += kInts) {
        auto sum = hn::Zero(ints);
        for (std::size_t pair = 0; pair < kInputs / 2; ++pair) {
            std::int32_t two_inputs = 0;
            std::memcpy(&two_inputs, &(*inputs[2 * pair / kLanes])[2 * pair % kLanes],
                        sizeof two_inputs);
            sum = hn::Add(sum, pair_products(hn::BitCast(shorts, hn::Set(ints, two_inputs)),
                                             hn::Load(shorts, weights.hidden[pair][unit].data())));
        }
        sum = hn::Add(hn::ShiftRight<kWeightShift>(sum), widened(&weights.hidden_bias[unit]));
        const auto active = hn::Min(hn::Max(sum, hn::Zero(ints)), hn::Set(ints, kLargestHidden));
        total = hn::Add(total, hn::Mul(active, widened(&weights.from_hidden[unit])));
    }
    for (std::size_t input = 0; input < kInputs; input += kShorts) {
        total = hn::Add(total,
                        pair_products(hn::Load(shorts, &(*inputs[input / kLanes])[input % kLanes]),
                                      hn::LoadU(shorts, &weights.from_inputs[input])));
    }
    const int logit = (hn::GetLane(hn::SumOfLanes(ints, total)) >> kWeightShift) + weights.bias;
    return (logit * kScoreUnit) >> kFeatureShift;
}

using CellShorts = hn::CappedTag<std::int16_t, kCellLanes>;
using CellInts = hn::RepartitionToWide<CellShorts>;
constexpr std::size_t kCellShorts = hn::MaxLanes(CellShorts());
constexpr std::size_t kPieces = kCellLanes / kCellShorts;
// Multiplying by these takes a cell's units, and a line's, to a pool's.
constexpr std::int16_t kCellToPool = 32768 / 16;
constexpr std::int16_t kLineToPool = 32768 / 8;

HWY_INLINE hn::Vec<CellShorts> piece_of(const CellVector& vector, std::size_t piece) {
    return hn::Load(CellShorts(), &vector[piece * kCellShorts]);
}
HWY_INLINE hn::Vec<CellShorts> relu(hn::Vec<CellShorts> numbers) {
    return hn::Max(numbers, hn::Zero(CellShorts()));
}
HWY_INLINE hn::Vec<CellShorts> by_patterns(const PatternVectors& vectors, const CellState& cell,
                                           std::size_t piece) {
    return hn::Add(piece_of(vectors[0][cell.looks[0].pattern()], piece),
                   piece_of(vectors[1][cell.looks[1].pattern()], piece));
}
HWY_INLINE const CellVector& gate_of(const Gates& gates, const CellState& cell, int axis) {
    return gates[axis / 2][cell.shapes.pair_number(axis)];
}

// Puts each changed cell's new vector into the pool and its lines, or takes its old one out.
template <bool kAdds>
HWY_INLINE void spread(const CellWeights& weights, const RuleTables& tables,
                       std::span<const Change* const> changes, CellVector* sums) {
    const auto apply = [](hn::Vec<CellShorts> sum, hn::Vec<CellShorts> term)
                           HWY_ATTR { return kAdds ? hn::Add(sum, term) : hn::Sub(sum, term); };
    hn::Vec<CellShorts> pool[kPieces];
    for (std::size_t piece = 0; piece < kPieces; ++piece) pool[piece] = piece_of(*sums, piece);
    for (const Change* change : changes) {
        const CellState cell = kAdds ? change->after : change->before;
        const auto lines = tables.lines_through[change->spot];
        hn::Vec<CellShorts> vector[kPieces];
        for (std::size_t piece = 0; piece < kPieces; ++piece) {
            vector[piece] = relu(by_patterns(weights.patterns, cell, piece));
            pool[piece] =
                apply(pool[piece],
                      hn::MulFixedPoint15(vector[piece], hn::Set(CellShorts(), kCellToPool)));
        }
        for (int axis = 0; axis < kMostAxes; ++axis) {
            const CellVector& gate = gate_of(weights.gates, cell, axis);
            CellVector& line = sums[1 + lines[axis]];
            for (std::size_t piece = 0; piece < kPieces; ++piece) {
                const auto term = hn::MulFixedPoint15(vector[piece], piece_of(gate, piece));
                hn::Store(apply(piece_of(line, piece), term), CellShorts(),
                          &line[piece * kCellShorts]);
            }
        }
    }
    for (std::size_t piece = 0; piece < kPieces; ++piece)
        hn::Store(pool[piece], CellShorts(), &(*sums)[piece * kCellShorts]);
}

void update_cells(const CellWeights& weights, const RuleTables& tables,
                  std::span<const Change> changes, std::span<CellVector> sums) {
    // Which cells are busy cannot be foreseen, so they are first listed without branching.
    constexpr std::size_t kBatch = 96;
    std::array<const Change*, kBatch> leaving;
    std::array<const Change*, kBatch> coming;
    for (std::size_t first = 0; first < changes.size(); first += kBatch) {
        std::size_t leave = 0;
        std::size_t come = 0;
        for (const Change& change :
             changes.subspan(first, std::min(kBatch, changes.size() - first))) {
            leaving[leave] = coming[come] = &change;
            leave += static_cast<std::size_t>(change.before.shapes.is_busy());
            come += static_cast<std::size_t>(change.after.shapes.is_busy());
        }
        spread<false>(weights, tables, {leaving.data(), leave}, sums.data());
        spread<true>(weights, tables, {coming.data(), come}, sums.data());
    }
}

// The outputs saturate, and none is below `least`.
template <std::size_t kIn, std::size_t kOut>
HWY_INLINE void run_layer(const Layer<kIn, kOut>& layer, const std::int16_t* inputs, int least,
                          std::int16_t* outputs) {
    const hn::CappedTag<std::int32_t, kOut> ints;
    const hn::Repartition<std::int16_t, decltype(ints)> pairs;
    const hn::Rebind<std::int16_t, decltype(ints)> narrow;
    constexpr std::size_t kUnits = hn::MaxLanes(ints);
    hn::Vec<decltype(ints)> sums[kOut / kUnits];
    for (auto& sum : sums) sum = hn::Zero(ints);
    for (std::size_t pair = 0; pair < kIn / 2; ++pair) {
        std::int32_t two_inputs = 0;
        std::memcpy(&two_inputs, &inputs[2 * pair], sizeof two_inputs);
        const auto both = hn::BitCast(pairs, hn::Set(ints, two_inputs));
        for (std::size_t unit = 0; unit < kOut; unit += kUnits) {
            const auto weights = hn::Load(pairs, layer.weights[pair][unit].data());
            sums[unit / kUnits] = hn::Add(sums[unit / kUnits], pair_products(both, weights));
        }
    }
    for (std::size_t unit = 0; unit < kOut; unit += kUnits) {
        const auto sum = hn::Add(hn::ShiftRight<kHeadShift>(sums[unit / kUnits]),
                                 hn::PromoteTo(ints, hn::LoadU(narrow, &layer.bias[unit])));
        hn::StoreU(hn::DemoteTo(narrow, hn::Max(sum, hn::Set(ints, least))), narrow,
                   &outputs[unit]);
    }
}

Verdict judge(const MoverWeights& weights, std::span<const CellVector> sums,
              const BothFeatures& features) {
    hn::Vec<CellShorts> pool[kPieces];
    for (auto& piece : pool) piece = hn::Zero(CellShorts());
    for (const CellVector& line : sums.subspan(1)) {
        for (std::size_t piece = 0; piece < kPieces; ++piece) {
            pool[piece] =
                hn::Add(pool[piece], hn::MulFixedPoint15(relu(piece_of(line, piece)),
                                                         hn::Set(CellShorts(), kLineToPool)));
        }
    }
    alignas(CellVector) std::array<std::int16_t, kCellInputs> inputs;
    std::memcpy(inputs.data(), sums.data(), sizeof(CellVector));
    for (std::size_t piece = 0; piece < kPieces; ++piece)
        hn::Store(pool[piece], CellShorts(), &inputs[kCellLanes + piece * kCellShorts]);
    static_assert(sizeof features == sizeof(CellVector));
    std::memcpy(&inputs[2 * kCellLanes], features.data(), sizeof features);

    std::array<std::int16_t, kCellHidden> hidden;
    run_layer(weights.hidden, inputs.data(), 0, hidden.data());
    decltype(weights.output.bias) outputs;
    run_layer(weights.output, hidden.data(), -INT16_MAX, outputs.data());
    return std::bit_cast<Verdict>(outputs);
}

void rate(const MoverWeights& weights, const Position& position, std::span<const CellVector> sums,
          const Verdict& verdict, std::span<RatedMove> moves) {
    hn::Vec<CellShorts> wanted[kPieces];
    for (std::size_t piece = 0; piece < kPieces; ++piece) {
        wanted[piece] = hn::Zero(CellShorts());
        for (int i = 0; i < kPolicyDirections; ++i) {
            wanted[piece] = hn::Add(
                wanted[piece], hn::MulFixedPoint15(piece_of(weights.directions[i], piece),
                                                   hn::Set(CellShorts(), verdict.directions[i])));
        }
    }
    std::array<RatedMove*, kSpots> busy;
    std::size_t count = 0;
    const int idle = (verdict.idle * kPolicyUnit) >> kHeadShift;
    for (RatedMove& move : moves) {
        busy[count] = &move;
        count += static_cast<std::size_t>(position.state(move.spot).shapes.is_busy());
        move.promise += idle;
    }
    for (RatedMove* move : std::span(busy.data(), count)) {
        const CellState cell = position.state(move->spot);
        const auto lines = position.tables().lines_through[move->spot];
        auto total = hn::Zero(CellInts());
        for (std::size_t piece = 0; piece < kPieces; ++piece) {
            auto vector = by_patterns(weights.patterns, cell, piece);
            for (int axis = 0; axis < kMostAxes; ++axis) {
                vector = hn::Add(
                    vector, hn::MulFixedPoint15(piece_of(gate_of(weights.gates, cell, axis), piece),
                                                piece_of(sums[1 + lines[axis]], piece)));
            }
            total = hn::Add(total, pair_products(relu(vector), wanted[piece]));
        }
        // Unsigned, so that it may wrap around. 256 times 512 is 1.0.
        const hn::RebindToUnsigned<CellInts> words;
        const auto sum = hn::GetLane(hn::SumOfLanes(words, hn::BitCast(words, total)));
        move->promise += (static_cast<std::int32_t>(sum) >> 11) - idle;
    }
}

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), update, score, update_cells, judge, rate};
}

#endif
}  // namespace masume::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace masume::engine {

// Chosen here rather than by Highway's dispatcher, which would add a shared library to ship.
std::span<const Kernels> available_kernels() {
    static const std::vector<Kernels> kAvailable = [] {
        std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX3
        // The processors before VBMI2 slow down for vectors this wide.
        if (__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
            found.push_back(N_AVX3::kernels());
        }
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
            __builtin_cpu_supports("fma")) {
            found.push_back(N_AVX2::kernels());
        }
#endif
        found.push_back(HWY_STATIC_DISPATCH(kernels)());
#if (HWY_TARGETS & HWY_EMU128) && HWY_STATIC_TARGET != HWY_EMU128
        found.push_back(N_EMU128::kernels());
#endif
        return found;
    }();
    return kAvailable;
}

}  // namespace masume::engine
#endif
