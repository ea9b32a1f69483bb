#pragma once

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// Ties each shape of the sheet to the cell that it lies in, so that it is sorted with its row. The sheet
/// comes to the front.
void anchor_shapes(const office& host, const model_ref& model, const sheet_ref& sheet);

/// The cell to which the selected shape is tied. It is empty if no such shape is selected.
rect cell_of_selected_shape(const model_ref& model);

} // namespace calclife::calc
