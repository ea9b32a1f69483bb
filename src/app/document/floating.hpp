#pragma once

// A pattern that floats under the pointer, in the sheet and in the viewer, until a click lands it, and the
// viewer's selection.

#include "app/document/document.hpp"

namespace calclife::app {

/// Stops the run, and says which keys apply. Within `act`.
void begin_floating(document& book, sheet_universe& universe, const pattern& source);

/// Where the floating pattern lands on the plane for a click on that cell, which is counted from the range's
/// first.
cell_tree landing_place(const sheet_universe& universe, point at);

// These four are called outside `act`.
void change_floating(document& book, sheet_universe& universe, floating_pattern::change how);
/// Moves it one cell that way, or eight if `far`.
void nudge_floating(document& book, sheet_universe& universe, point way, bool far);
/// `cells` are the floating ones, where they are to land on the plane.
void land_floating(document& book, sheet_universe& universe, const cell_tree& cells);
/// Does nothing if no pattern is floating.
void drop_floating(document& book);

/// Selects a part of the plane, as the viewer does. An empty one selects nothing.
void mark_area(document& book, sheet_universe& universe, const rect& area);

} // namespace calclife::app
