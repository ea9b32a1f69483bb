#include "engine/chance.hpp"

#include "core/hash.hpp"
#include "engine/simd/kernels.hpp"

namespace calclife {

lottery::lottery(std::int64_t seed, big generation, int draw_number) : key_(scramble(seed + golden_gamma)) {
    for (const big part : {generation, generation >> 64, big{draw_number}})
        key_ = scramble(key_ + (static_cast<std::uint64_t>(part) + 1) * golden_gamma);
}

std::uint64_t lottery::key_of_line(std::int64_t y) const {
    return scramble(key_ + y * golden_gamma);
}

std::uint32_t lottery::draw(point at) const {
    const std::uint64_t key = key_of_line(at.y);
    const std::uint32_t four = simd::mix_draws(static_cast<std::uint32_t>(at.x >> 2), key);
    const auto own_byte = [&](std::uint32_t of_four) { return of_four >> 8 * (at.x & 3) & 0xffU; };
    return own_byte(four) << 24U | own_byte(simd::mix_again(four, key)) << 16U |
           static_cast<std::uint32_t>(scramble(key + at.x * golden_gamma) >> 48U);
}

rule_spec with_random_seed(rule_spec rule, std::int64_t seed) {
    if (rule.has_chances())
        for (transition& step : rule.transitions)
            if (auto* table = std::get_if<counting_table>(&step))
                table->random_seed = seed;
    return rule;
}

} // namespace calclife
