#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Adds a sheet with a chart, and has the universe fill it each time it comes to rest. Within `act`.
void start_history(workbook& book, bound_universe& universe);

} // namespace calclife::calc
