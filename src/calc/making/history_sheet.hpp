#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Adds a sheet with a chart, and has the universe keep it filled. Within `act`.
void start_history(workbook& book, bound_universe& universe);

} // namespace calclife::calc
