#pragma once

#include "engine/instruction_set.hpp"
#include "engine/kernels/square_layout.hpp"
#include "engine/rule.hpp"

namespace calclife {

/// The base case of HashLife, for a rule of radius 1.
class leaf_stepper {
public:
    virtual ~leaf_stepper() = default;

    /// Writes the centre of four leaves, `generations` after `phase`. That is from 0 to half a leaf's side.
    virtual simd::leaf_report step(const simd::leaf_view& view, int generations, int phase) = 0;
};

/// 16 by 16 bits for two states, and 4 by 4 bytes for more.
square_layout leaf_layout(const rule_spec& rule);

/// `rule` must outlive the stepper.
std::unique_ptr<leaf_stepper> make_leaf_stepper(const rule_spec& rule, const instruction_set& isa);

} // namespace calclife
