#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Makes the mouse draw in the universes of a view, and the space bar stop them, until the view closes.
/// Does nothing for a view that has no cells, such as the print preview, or that has it already.
void attach_input(const std::shared_ptr<workbook>& book, const controller_ref& view);

/// True while the user is typing into a cell.
bool editing_cell(const office& host, const controller_ref& view);

/// Enters what is being typed, which would otherwise land on whatever sheet a command shows next.
void finish_editing(const office& host, const controller_ref& view);

/// The cells selected in a view, or null if the selection is anything but one range.
range_ref selected_range(const controller_ref& view);
/// Their place, or nothing.
rect selected_area(const controller_ref& view);

} // namespace calclife::calc
