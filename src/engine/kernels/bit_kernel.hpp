#pragma once

#include "engine/instruction_set.hpp"
#include "engine/ledger.hpp"
#include "engine/rule.hpp"

namespace calclife {

/// True if the rule is uniform and has two states and radius 1, and so runs at one bit a cell.
bool fits_in_bits(const rule_spec& rule);

/// One transition of a rule that `fits_in_bits`, compiled for the two-state kernels.
class bit_kernel {
public:
    explicit bit_kernel(const transition& step);

    const simd::circuit& logic() const { return logic_; }
    /// Null for Conway's rule, which the kernels know.
    const simd::circuit* unless_conway() const { return conway_ ? nullptr : &logic_; }

private:
    simd::circuit logic_{};
    bool conway_ = false;
};

} // namespace calclife
