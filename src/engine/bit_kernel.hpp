#pragma once

#include "engine/instruction_set.hpp"
#include "engine/ledger.hpp"
#include "engine/rule.hpp"

namespace calclife {

/// True if the rule has two states and radius 1, and so runs at one bit a cell.
bool fits_in_bits(const rule& law);

/// One transition of a rule that `fits_in_bits`, compiled for tiles. Safe to share between threads.
class bit_kernel {
public:
    bit_kernel(const transition& step, const instruction_set& isa);

    tally operator()(const simd::tile_view& view) const {
        const simd::changes made = conway_ ? isa_->conway(view) : isa_->run_circuit(view, logic_);
        return {made.births, made.deaths};
    }

    bool is_conway() const { return conway_; }
    const simd::circuit& logic() const { return logic_; }

private:
    const instruction_set* isa_;
    simd::circuit logic_{};
    bool conway_;
};

} // namespace calclife
