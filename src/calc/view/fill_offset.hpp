#pragma once

#include "calc/view/geometry.hpp"

namespace calclife::calc {

/// How many pixels before a column's start Calc begins to fill its cells: 1 in LibreOffice 7.4 and 25.2, and
/// 0 in 26.8. No API tells, so this looks at where the colour changes among `cells`, which no picture may be
/// covering. Empty if the screen does not show it clearly.
std::optional<int> find_fill_offset(const controller_ref& view, const pane_geometry& pane, const rect& cells);

} // namespace calclife::calc
