#pragma once

#include "engine/cell_tree.hpp"

#include <optional>

namespace calclife {

/// Live cells in reading order.
using cell_list = std::vector<cell>;

cell_list live_cells_of(const grid& cells);
void sort_cells(cell_list& cells);
rect bounds_of(const cell_list& cells);
cell_list moved(cell_list cells, point by);

/// Cuts the cells into groups, so that any two within `reach` of each other, across and down, are in the same
/// one. The groups are in the order of their first cells.
std::vector<cell_list> groups_within(const cell_list& cells, int reach);

/// The shift that turns one into the other, if there is one.
std::optional<point> shift_between(const cell_list& from, const cell_list& to);

} // namespace calclife
