#pragma once

// A pattern that floats under the pointer, in the sheet and in the viewer, until a click lands it.

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Stops the run, and says which keys apply. Within `act`.
void begin_floating(workbook& book, bound_universe& universe, const pattern& source);

// These three are called outside `act`.
void change_floating(workbook& book, bound_universe& universe, floating_pattern::change how);
/// `cells` are the floating ones, where they are to land on the plane.
void land_floating(workbook& book, bound_universe& universe, const cell_tree& cells);
/// Does nothing if no pattern is floating.
void drop_floating(workbook& book);

} // namespace calclife::calc
