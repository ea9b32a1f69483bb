#include "calc/ui/results.hpp"

#include "calc/sheet/undo.hpp"
#include "calc/view/panes.hpp"

namespace calclife::calc {

void show_report(const invocation& call, const report& content, const char* table_name,
                 const std::function<void(const range_ref& table)>& then) {
    call.book.act([&] {
        const model_ref model = call.book.model();
        range_ref table;
        as_one_step(model, call.host().text(content.title), [&] {
            table = add_report(call.host(), model, content);
            define_name(names_of(sheet_of(table)), table_name, table);
            if (then)
                then(table);
        });
        show_sheet(model, sheet_of(table));
    });
}

range_ref chosen_row(const invocation& call, const range_ref& table) {
    const range_ref selection = selected_range(call.view);
    const std::int64_t row = table.is() && selection.is() ? area_of(selection).y - area_of(table).y : 0;
    if (row < 1 || row >= area_of(table).height || area_of(table).width < 2)
        throw error("choose_a_result");
    return range_at(table, {0, row, area_of(table).width, 1});
}

} // namespace calclife::calc
