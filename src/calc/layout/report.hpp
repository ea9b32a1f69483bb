#pragma once

// Sheets of results: a title, a line of explanation, a table and perhaps a chart.

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

namespace calclife::calc {

struct report {
    message title;
    message explanation;
    std::vector<message> headings;
    value_rows rows;
    /// How many columns after the first are charted against it.
    int charted = 0;
};

/// The row of the headings.
constexpr std::int64_t report_top = 3;

/// Adds the sheet, and returns the table with its headings.
range_ref add_report(const office& host, const model_ref& model, const report& content);

/// Points the chart of a report's sheet, if it still has it, at the table's new extent.
void update_chart(const range_ref& table, int charted);

} // namespace calclife::calc
