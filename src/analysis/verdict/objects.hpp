#pragma once

#include "analysis/verdict/cycle_finder.hpp"

namespace calclife {

/// Cuts a settled pattern into the smallest groups of cells that would evolve the same if each were alone.
/// They are given at a later generation, in the same phase of the rule. Cells that touch are never parted.
/// An object that straddles joined edges comes out in one piece, and so
/// partly outside the universe. Empty if interrupted.
std::optional<std::vector<cell_list>> separate_objects(const universe_setup& setup,
                                                       const cycle_finder::settled_pattern& settled,
                                                       const interrupt& stop);

/// How many objects a cluster of spaceships on the plane is made of.
int count_spaceships(const std::shared_ptr<const rule_spec>& rule,
                     const cycle_finder::settled_pattern& cluster);

} // namespace calclife
