#pragma once

#include "engine/rule.hpp"

#include <cstdint>

namespace calclife {

/// The draws of one row of a table in one generation. There is no state to carry from draw to draw: each is a
/// hash of the seed, the generation, the row and the cell, so the order of the work never matters.
///
/// A draw is a number below `certain`. Its top two bytes come from a cheap hash, which serves four cells of a
/// line and which the kernels compute in vectors. They nearly always decide, so the rest is seldom needed.
class lottery {
public:
    lottery(std::int64_t seed, big generation, int draw_number);

    /// What `simd::mix_draws` needs for the cells of one line.
    std::uint64_t key_of_line(std::int64_t y) const;
    std::uint32_t draw(point at) const;

private:
    std::uint64_t key_;
};

/// The seed of a rule that has been given no other.
constexpr std::int64_t default_random_seed = 1;

/// The same rule with other draws.
rule_spec with_random_seed(rule_spec rule, std::int64_t seed);

} // namespace calclife
