#pragma once

#include "analysis/watcher.hpp"

namespace calclife {

/// Cuts a settled pattern into the smallest groups of cells that would evolve the same if each were alone.
/// They are given at a later generation, in the same phase of the rule. Cells that touch are never parted.
/// An object that straddles joined edges comes out in one piece, and so
/// partly outside the universe. Empty if interrupted.
std::optional<std::vector<cell_list>> separate_objects(const world& where, const watcher::moment& settled,
                                                       const interrupt& stop);

/// How many objects a cluster of spaceships on the plane is made of.
int count_spaceships(const std::shared_ptr<const rule>& law, const watcher::moment& cluster);

} // namespace calclife
