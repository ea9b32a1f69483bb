#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Until the view closes, Calc's own Paste acts as Paste Pattern when it would put a pattern's text in a
/// universe, and its Cut leaves the cells of a protected universe unlocked.
void attach_paste(const std::shared_ptr<workbook>& book, const controller_ref& view);

} // namespace calclife::calc
