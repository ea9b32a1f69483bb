#pragma once

#include "engine/cell_tree.hpp"

namespace calclife {

/// A rectangle of dots, each of which stands for a square of 2^`shift` cells on a side.
struct dot_grid {
    rect area;
    int shift = 0;
    /// Not 0 where any cell lives: the state of one of them.
    grid states;
};

/// The time grows with the dots and the tree's stored nodes, not with the population. From far away, a live
/// cell may show in the dot above or to the left of its own.
dot_grid read_dots(const cell_tree& cells, const rect& area, int shift);

} // namespace calclife
