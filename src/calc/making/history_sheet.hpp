#pragma once

#include "calc/document/workbook.hpp"

namespace calclife::calc {

/// Adds a sheet with a chart, and has the universe keep it filled. Within `act`.
void start_history(workbook& book, bound_universe& universe);

/// Starts a history too, and puts a chart of it beside the universe. Returns the cell at the chart's right
/// side.
point start_population_chart(workbook& book, bound_universe& universe);

} // namespace calclife::calc
