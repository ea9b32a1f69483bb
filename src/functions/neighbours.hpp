#pragma once

#include "engine/universe.hpp"

namespace calclife {

/// For each cell, row by row, the neighbours that the rule counts at generation 0, in the rule's own
/// neighbourhood. Where cells age, only state 1 counts; where a table counts several sets of states, or a
/// rule file none, every live cell does. The universe has the size of `cells`.
std::vector<int> neighbour_counts(const universe_setup& setup, const grid& cells);

} // namespace calclife
