#pragma once

#include "engine/instruction_set.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// The most cells of a tube that a pattern, with room to grow at each end, may span.
constexpr std::int64_t max_tube_cells = 8 * max_grid_cells;

/// A universe whose edges are endless in one direction only.
std::unique_ptr<universe> make_tube(const universe_setup& setup, const cell_tree& cells,
                                    const instruction_set& isa);

} // namespace calclife
