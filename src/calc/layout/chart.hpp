#pragma once

#include <com/sun/star/awt/Rectangle.hpp>

#include "calc/sheet/cells.hpp"
#include "engine/rule.hpp"

namespace calclife::calc {

/// A native chart of some columns of a table against its first column.
struct chart_spec {
    /// The columns that it shows.
    int first = 1;
    int count = 1;
    /// One for each column, or none for the office's own.
    std::vector<colour> colours;
    /// Whether each value has a dot.
    bool dots = false;
    /// Whether the values are shares, whose axis goes from 0 to 1.
    bool shares = false;
};

/// The usual size, in hundredths of a millimetre.
constexpr point chart_size{15000, 9500};

/// `table` has a row of headings, and may be on another sheet. Returns the chart's name.
OUString add_chart(const sheet_ref& sheet, const css::awt::Rectangle& place, const range_ref& table,
                   const chart_spec& shown);

bool has_chart(const sheet_ref& sheet, const OUString& name);

/// The names of the charts that we have put on a sheet.
std::vector<OUString> our_charts(const sheet_ref& sheet);

/// Points a chart at the table's new extent.
void update_chart(const sheet_ref& sheet, const OUString& name, const range_ref& table,
                  const chart_spec& shown);

} // namespace calclife::calc
