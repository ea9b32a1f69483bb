#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Opens the document's viewer on a universe whose settings are understood, or brings it to the front. The
/// viewer is a second view of the same session, so it cannot disagree with the sheet. It goes on to the
/// universe of each sheet that the user turns to, and closes with the document.
void open_viewer(workbook& book, const std::shared_ptr<bound_universe>& universe);

} // namespace calclife::calc
