#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Makes the mouse draw in the universes of a view, and attaches the keyboard, Paste and the cell menu, until
/// the view closes. Does nothing for a view that has no cells, such as the print preview, or that has it
/// already.
void attach_input(const std::shared_ptr<workbook>& book, const controller_ref& view);

} // namespace calclife::calc
