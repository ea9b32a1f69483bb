#pragma once

#include "calc/layout/report.hpp"
#include "calc/ui/command.hpp"

namespace calclife::calc {

// Sheets of results, as commands add them and read them back.

/// Adds the report in one Undo step and shows it. `table_name` is given to the table, on its sheet. `then`
/// may add more within the same step.
void show_report(const invocation& call, const report& content, const char* table_name,
                 const std::function<void(const range_ref& table)>& then = nullptr);

/// The row of a report's table that the cursor is in. Refuses if there is none, or if `table` is null.
range_ref chosen_row(const invocation& call, const range_ref& table);

} // namespace calclife::calc
