#pragma once

#include "calc/office/office.hpp"
#include "calc/view/panes.hpp"

namespace calclife::calc {

/// Whether Calc draws its own grid on the view's active sheet.
bool grid_shown(const office& host, const controller_ref& view);

/// Turns that grid off, for one sheet, in the current view if there is one. Calc draws it even under filled
/// cells, and cell by cell in rows that cross a merged one, such as the panel's: on small cells that is near
/// half the time of a paint. Returns false if there is no view to do it in.
bool hide_grid(const office& host, const model_ref& model, const sheet_ref& sheet);

} // namespace calclife::calc
