#pragma once

#include "engine/grid.hpp"

#include <map>

namespace calclife {

/// Random cells in state 1: one SplitMix64 draw a cell, row by row. A cell is alive when the draw's top
/// 53 bits, as a fraction of 1, are below `density`. Refuses a density outside 0 to 1.
grid make_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed);

/// Cells in random places, with as many in each state as its share asks, and at least one if that is above 0.
/// State 0 takes the rest. With a `density`, the live states take that share together, in the same
/// proportions. Refuses shares that do not add up.
grid make_mixture(std::int64_t width, std::int64_t height, const std::map<state, double>& shares,
                  std::optional<double> density, std::int64_t seed);

} // namespace calclife
