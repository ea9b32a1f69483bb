#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Until the view closes, the space bar starts and stops its universes, Escape closes a message, and
/// AutoInput adds nothing to what is typed into an input cell or a rule table.
void attach_keyboard(const std::shared_ptr<workbook>& book, const controller_ref& view);

} // namespace calclife::calc
