#pragma once

#include "engine/rule.hpp"

#include <cstdint>

namespace calclife {

/// The draws of one row of a table in one generation. There is no state to carry from draw to draw: each is a
/// hash of the seed, the generation, the row and the cell, so the order of the work never matters.
class lottery {
public:
    lottery(std::int64_t seed, big generation, int draw_number);

    /// What the kernels need to make the same draws. See simd/draws.hpp.
    std::uint64_t key() const { return key_; }
    /// The chance is out of `certain`.
    bool wins(point at, std::uint64_t chance) const;

private:
    std::uint64_t key_;
};

/// The seed of a rule that has been given no other.
constexpr std::int64_t default_random_seed = 1;

/// The same rule with other draws.
rule_spec with_random_seed(rule_spec rule, std::int64_t seed);

} // namespace calclife
