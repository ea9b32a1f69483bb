#include "app/commands/results.hpp"

namespace calclife::app {

page named_report(const invocation& call, const report& content, const char* table_name) {
    page sheet = report_page(call.language(), content);
    sheet.add(content.table(), {give::name{table_name}});
    return sheet;
}

void show_sheets(const invocation& call, const std::vector<page>& pages) {
    call.book.act([&] {
        sheets_port& sheets = call.book.sheets();
        int first = 0;
        sheets.as_one_step(pages.front().title, [&] {
            first = sheets.add_sheet(pages.front());
            for (const page& other : std::span(pages).subspan(1))
                sheets.add_sheet(other);
        });
        sheets.show(first);
        if (pages.front().frozen_rows > 0)
            sheets.freeze_rows(pages.front().frozen_rows);
    });
}

place chosen_row(const invocation& call, const place& table) {
    const place selected = call.view.selection();
    const std::int64_t row = table && selected ? selected.area.y - table.area.y : 0;
    if (row < 1 || row >= table.area.height || table.area.width < 2)
        throw error("choose_a_result");
    return table.part({0, row, table.area.width, 1});
}

} // namespace calclife::app
