#include "engine/chance.hpp"

#include "core/hash.hpp"
#include "engine/simd/draws.hpp"

namespace calclife {

lottery::lottery(std::int64_t seed, big generation, int draw_number) : key_(scramble(seed + golden_gamma)) {
    for (const big part : {generation, generation >> 64, big{draw_number}})
        key_ = scramble(key_ + (static_cast<std::uint64_t>(part) + 1) * golden_gamma);
}

bool lottery::wins(point at, std::uint64_t chance) const {
    if (chance == certain)
        return true;
    auto source =
        simd::start_digits(static_cast<std::uint32_t>(at.x >> 5), static_cast<std::uint32_t>(at.y), key_);
    for (int digit = simd::draw_digits - 1; digit >= 0; --digit)
        if (const bool drawn = (simd::next_digit(source) >> (at.x & 31) & 1U) != 0;
            drawn != ((chance >> digit & 1U) != 0))
            return !drawn;
    return false;
}

rule_spec with_random_seed(rule_spec rule, std::int64_t seed) {
    if (rule.formulas())
        std::get<field_step>(rule.transitions.front()).random_seed = seed;
    if (rule.has_chances())
        for (transition& step : rule.transitions)
            if (counting_table* table = table_of(step))
                table->random_seed = seed;
    return rule;
}

} // namespace calclife
