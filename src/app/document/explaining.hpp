#pragma once

#include "app/document/document.hpp"

namespace calclife::app {

/// Stops the run, and tells why a cell is about to change or not. A model's sample squares get its
/// neighbourhood. `at` is counted from the range's first cell. Within `act`.
message explain_cell(document& book, sheet_universe& universe, point at);

} // namespace calclife::app
