#pragma once

// In high contrast Calc paints no fills, so a universe would look empty. Pictures then show its colours even
// while it rests. They change nothing in the document.

#include "calc/view/universe_panes.hpp"

namespace calclife::calc {

bool in_high_contrast(const office& host, const controller_ref& view);

/// Lays a picture of what the range `cells` holds over it, with the selection outlined, unless the user is
/// typing there.
void picture_cells(const office& host, universe_panes::pane& where, const range_ref& cells);

/// Lays its colour and its text over each cell of the panel's legend that names a state.
void picture_legend(const office& host, universe_panes::pane& where, const std::vector<cell_ref>& legend);

} // namespace calclife::calc
