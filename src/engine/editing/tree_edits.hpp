#pragma once

// Edits that work on a pattern's tree, and never list its cells. Each does its real work once for each
// different node that it changes, and copies the others.

#include "engine/cell_tree.hpp"

namespace calclife {

/// The cells within an area, and those outside it.
cell_tree cells_inside(const cell_tree& cells, const rect& area);
cell_tree cells_outside(const cell_tree& cells, const rect& area);

/// The live cells of `over` take the place of those under them. Refuses two that lie too far apart for one
/// tree.
cell_tree overlaid(const cell_tree& under, const cell_tree& over);
/// The same, but the places of those cells are emptied.
cell_tree erased(const cell_tree& under, const cell_tree& over);

/// One of the eight ways to turn or flip a square: x and y may change places, and then each may change its
/// sign.
struct reflection {
    bool transposes = false;
    bool negates_x = false;
    bool negates_y = false;

    point operator()(point at) const;
};
cell_tree reflected(const cell_tree& cells, reflection how);

/// Each state is replaced by the one that `table` has for it, which may be 0.
cell_tree with_states(const cell_tree& cells, const std::array<state, max_states>& table);

} // namespace calclife
