#pragma once

#include <com/sun/star/awt/Rectangle.hpp>
#include <com/sun/star/table/XTableChart.hpp>

#include "calc/sheet/cells.hpp"
#include "engine/rule.hpp"

namespace calclife::calc {

using chart_ref = ref<css::table::XTableChart>;
using chart_list = std::vector<std::pair<chart_ref, chart_spec>>;

/// `table` may be on another sheet than `anchor`, from which the chart's place is counted.
void add_chart(language_pack language, const range_ref& anchor, const range_ref& table,
               const give::chart& wanted);

/// The charts of a sheet that were added with that name of a table, and the columns that each shows.
chart_list charts_following(const sheet_ref& sheet, const std::string& table_name);

/// Points a chart at the table's new extent.
void update_chart(const chart_ref& chart, const range_ref& table, const chart_spec& shown);

} // namespace calclife::calc
