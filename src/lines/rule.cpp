#include "lines/rule.h"

namespace masume::lines {

Range size_range(Variant variant) {
    if (variant == Variant::Hex) return {2, 12, 10};
    return {3, 26, variant == Variant::TicTacToe ? 3 : 15};
}

Range k_range(Variant variant) {
    if (variant == Variant::Gomoku || variant == Variant::Hex) return {3, 6, 5};
    return variant == Variant::TicTacToe ? Range{3, 3, 3} : Range{5, 5, 5};
}

Rule rule_of(Variant variant) {
    Rule rule{.variant = variant, .size = size_range(variant).usual.value_or(0)};
    rule.goal.k = k_range(variant).usual.value_or(0);
    switch (variant) {
        case Variant::TicTacToe:
        case Variant::Gomoku: break;
        case Variant::Hex: rule.tiling = Tiling::Hex; break;
        case Variant::Standard: rule.goal.overline_wins = {false, false}; break;
        case Variant::Renju:
            rule.goal.overline_wins = {false, true};
            rule.fouls = true;
            break;
        case Variant::Caro:
            rule.goal.overline_wins = {false, false};
            rule.goal.shut_run_wins = false;
            break;
    }
    return rule;
}

Result<Rule> read_rule(const Fields& fields) {
    const Variant variant = TRY(fields.choice<Variant>("game", kVariantNames, Variant::Gomoku));
    Rule rule = rule_of(variant);
    rule.size = TRY(fields.integer("size", size_range(variant)));
    rule.goal.k = TRY(fields.integer("k", k_range(variant)));
    return rule;
}

}  // namespace masume::lines
