#pragma once

#include "engine/tiles/tile_stepper.hpp"

namespace calclife {

/// For tiles that hold a byte for each cell.
std::unique_ptr<tile_stepper> make_byte_stepper(const rule_spec& rule, const instruction_set& isa);

/// For a rule that `is_wide_on_bits`.
std::unique_ptr<tile_stepper> make_wide_bit_stepper(const rule_spec& rule, const instruction_set& isa);

} // namespace calclife
