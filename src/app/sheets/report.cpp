#include "app/sheets/report.hpp"

#include "session/model/counter_log.hpp"

#include <cmath>

namespace calclife::app {

namespace {

constexpr point chart_size{567, 359};
constexpr int chart_gap = 15;

/// Counts are grouped as in the panel. A seed is only a name.
bool holds_counts(const report& content, std::size_t x) {
    return content.headings[x] != say("label_seed") &&
           std::ranges::all_of(content.rows, [&](const auto& row) {
               const auto* number = std::get_if<double>(&row[x]);
               return number == nullptr || *number == std::floor(*number);
           });
}

void format_column(page& sheet, const report& content, int x, const std::string& heading) {
    const auto holds = [&]<typename Kind>(Kind) {
        return std::ranges::any_of(content.rows,
                                   [&](const auto& row) { return std::holds_alternative<Kind>(row[x]); });
    };
    const bool words = holds(std::string()) && !holds(0.0);
    const rect column{content.corner.x + x, content.table().y, 1, content.table().height};
    sheet.add(one_cell(column.corner()),
              {give::heading, words ? give::left : give::right,
               give::width{std::max<int>(words ? 170 : 70, 8 * heading.size() + 6)}});
    if (words)
        sheet.add(column, {give::indented});
    const std::int64_t room = content.growing_as.empty() ? 0 : counter_log::max_rows;
    if (content.formats.contains(x))
        sheet.add(column, {give::format{content.formats.at(x)}});
    else if (holds_counts(content, x))
        sheet.add({column.x, column.y, 1, column.height + room}, {give::format{"#,##0"}});
}

} // namespace

page report_page(language_pack language, const report& content) {
    page sheet{language.translate(content.title), page_fit::wide_table};
    sheet.add(one_cell({0, 0}), {give::value{sheet.title}, give::font{14}, give::bold});
    sheet.add(one_cell({0, 1}), {give::value{language.translate(content.explanation)}});

    value_rows rows(1);
    for (const message& heading : content.headings)
        rows[0].emplace_back(language.translate(heading));
    rows.insert(rows.end(), content.rows.begin(), content.rows.end());
    const rect table = sheet.add_values(content.table().corner(), std::move(rows));
    for (int x = 0; x < table.width; ++x)
        format_column(sheet, content, x, language.translate(content.headings[x]));

    for (const int x : content.left_out)
        sheet.add(one_cell({table.x + x, table.y}), {give::hidden_columns});
    give::chart chart{
        .table = table, .offset = {chart_gap, 0}, .size = chart_size, .follows = content.growing_as};
    rect anchor = one_cell({table.right(), table.y});
    if (!content.charts.empty() && (content.charts.size() > 1 || !content.left_out.empty())) {
        anchor = one_cell({0, table.y - 1});
        chart.offset.y = chart_gap / 2;
        chart.size.y = chart_size.y * 3 / 4;
        sheet.add(anchor, {give::height{static_cast<int>(chart.size.y) + chart_gap}});
    }
    for (const chart_spec& shown : content.charts) {
        chart.shown = shown;
        sheet.add(anchor, {chart});
        chart.offset.x += chart.size.x + chart_gap;
    }
    return sheet;
}

} // namespace calclife::app
