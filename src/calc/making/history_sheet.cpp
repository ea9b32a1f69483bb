#include "calc/making/history_sheet.hpp"

#include "calc/layout/report.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"

#include <algorithm>

namespace calclife::calc {

namespace {

constexpr int charted_columns = 3;

/// Writes only over its own table and empty cells, and refuses if the table is no longer as it left it.
void write_history(workbook& book, const std::string& name, const counter_log::table& log) {
    const model_ref model = book.model();
    const range_ref old = named_range(names_of(model), name);
    if (!old.is())
        throw error("history_gone");
    const sheet_ref sheet = sheet_of(old);
    check_playable(model);
    check_unprotected(sheet);
    value_rows rows;
    for (const auto& row : log) {
        rows.emplace_back();
        for (const big value : row)
            rows.back().push_back(counter_value(value));
    }
    const rect was = area_of(old);
    const rect now{was.x, was.y, std::ssize(rows.front()), std::ssize(rows) + 1};
    const rect added{now.x, was.bottom(), now.width, now.height - was.height};
    if (was.width != now.width || holds_formulas(old) ||
        (!added.empty() && !is_empty(range_at(sheet, added))))
        throw error("history_obstructed");
    rows.resize(std::max(was.height, now.height) - 1, std::vector<cell_value>(now.width));
    book.paint().quietly([&] {
        write_values(sheet, {now.x, now.y + 1}, rows, each_unrecorded(model));
        if (now == was)
            return;
        unrecorded(model, [&] { define_name(names_of(model), name, range_at(sheet, now)); });
        unrecorded(model, [&] { update_chart(range_at(sheet, now), charted_columns); });
    });
}

class history_sheet : public counter_log_port {
public:
    history_sheet(workbook& book, std::string name) : book_(book), name_(std::move(name)) {}

    void write(const counter_log::table& rows) override { write_history(book_, name_, rows); }

    bool in_sight() override {
        const range_ref table = named_range(names_of(book_.model()), name_);
        const auto views = views_of(book_.model());
        return table.is() && std::any_of(views.begin(), views.end(), [&](const controller_ref& view) {
                   return active_sheet(view).is() && sheet_index(active_sheet(view)) == sheet_index(table);
               });
    }

private:
    workbook& book_;
    std::string name_;
};

} // namespace

void start_history(workbook& book, bound_universe& universe) {
    universe_session& session = *universe.session;
    session.check();
    report content{say("history_title"),
                   say("history_explanation", universe.sheet_name, counter_log::max_rows),
                   {say("label_generation"), say("label_population"), say("label_births"),
                    say("label_deaths"), say("label_total_births"), say("label_total_deaths")},
                   {},
                   charted_columns};
    for (const state value : panel_states(*session.setup().rule))
        content.headings.push_back(say("label_state_number", value));
    content.rows.assign(2, std::vector<cell_value>(content.headings.size(), 0.0));

    const model_ref model = book.model();
    const std::string name = unused_name(model, universe.sheet.sheet(), "Life_History");
    as_one_step(model, book.host().text(say("command_RecordHistory")),
                [&] { define_name(names_of(model), name, add_report(book.host(), model, content)); });
    session.record_history(std::make_unique<history_sheet>(book, name));
}

} // namespace calclife::calc
