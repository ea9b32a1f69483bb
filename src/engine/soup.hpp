#pragma once

#include "engine/grid.hpp"

namespace calclife {

/// Random cells in state 1: one SplitMix64 draw a cell, row by row. A cell is alive when the draw's top
/// 53 bits, as a fraction of 1, are below `density`. Refuses a density outside 0 to 1.
grid make_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed);

} // namespace calclife
