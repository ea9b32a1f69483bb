#include "calc/making/history_sheet.hpp"

#include "calc/layout/free_place.hpp"
#include "calc/layout/report.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/references.hpp"
#include "calc/sheet/undo.hpp"
#include "formats/rules/palette.hpp"

#include <algorithm>

namespace calclife::calc {

namespace {

/// The columns before those of the states.
constexpr int counter_columns = 6;
constexpr int chart_pixels = 420;

/// A chart on the universe's own sheet.
struct chart_beside {
    OUString name;
    chart_spec shown;

    /// Null once the chart has been deleted.
    sheet_ref sheet_in(const model_ref& model) const {
        for (const sheet_ref& sheet : name.isEmpty() ? std::vector<sheet_ref>() : all_sheets(model))
            if (has_chart(sheet, name))
                return sheet;
        return {};
    }
};

struct history_place {
    /// That of the table.
    std::string name;
    chart_spec shown;
    chart_beside beside;
};

/// Writes only over its own table and empty cells, and refuses if the table is no longer as it left it.
void write_history(workbook& book, const history_place& place, const counter_log::table& log) {
    const std::string& name = place.name;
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
        for (const OUString& chart : our_charts(sheet))
            unrecorded(model, [&] { update_chart(sheet, chart, range_at(sheet, now), place.shown); });
        if (const sheet_ref other = place.beside.sheet_in(model); other.is())
            unrecorded(model, [&] {
                update_chart(other, place.beside.name, range_at(sheet, now), place.beside.shown);
            });
    });
}

class history_sheet : public counter_log_port {
public:
    history_sheet(workbook& book, history_place place) : book_(book), place_(std::move(place)) {}

    void write(const counter_log::table& rows) override { write_history(book_, place_, rows); }

    bool in_sight() override {
        const range_ref table = named_range(names_of(book_.model()), place_.name);
        return table.is() && std::ranges::any_of(views_of(book_.model()), [&](const controller_ref& view) {
                   const sheet_ref shown = active_sheet(view);
                   return shown.is() &&
                          (sheet_index(shown) == sheet_index(table) || has_chart(shown, place_.beside.name));
               });
    }

private:
    workbook& book_;
    history_place place_;
};

/// With `chart_cell`, a second chart starts at that cell of the universe's sheet.
void add_history(workbook& book, bound_universe& universe, const message& title,
                 std::optional<point> chart_cell) {
    const model_ref model = book.model();
    const rule_spec& rule = *universe.session->setup().rule;
    const std::vector<colour> palette = palette_of(model, universe.sheet.cells(), rule);
    report content{say("history_title"),
                   say("history_explanation", universe.sheet_name, counter_log::max_rows),
                   {say("label_generation"), say("label_population"), say("label_births"),
                    say("label_deaths"), say("label_total_births"), say("label_total_deaths")}};
    chart_spec states{counter_columns, 0};
    for (const state value : panel_states(rule)) {
        content.headings.push_back(state_label(rule, value));
        states.colours.push_back(palette[value]);
        ++states.count;
    }
    const bool named = !rule.state_names.empty();
    history_place place{unused_name(model, universe.sheet.sheet(), "Life_History"),
                        named ? states : chart_spec{1, 3},
                        {.shown = named ? states : chart_spec{1, 1}}};
    content.charts = {place.shown};
    content.rows.assign(2, std::vector<cell_value>(content.headings.size(), 0.0));
    as_one_step(model, book.host().text(title), [&] {
        const range_ref table = add_report(book.host(), model, content);
        define_name(names_of(model), place.name, table);
        if (!chart_cell)
            return;
        const sheet_ref sheet = universe.sheet.sheet();
        const rect cell = place_on_page(range_at(sheet, {chart_cell->x, chart_cell->y, 1, 1}));
        const sal_Int32 width = chart_pixels * 2540 / 96;
        place.beside.name = add_chart(
            sheet,
            css::awt::Rectangle(cell.x < 0 ? cell.right() - width : cell.x, cell.y, width, width * 4 / 5),
            table, place.beside.shown);
    });
    universe.session->record_history(std::make_unique<history_sheet>(book, place));
}

} // namespace

void start_history(workbook& book, bound_universe& universe) {
    universe.session->check();
    add_history(book, universe, say("command_RecordHistory"), std::nullopt);
}

point start_population_chart(workbook& book, bound_universe& universe) {
    constexpr std::int64_t columns = 5;
    universe.session->check();
    const point corner =
        free_place(book.model(), universe.sheet.sheet(), universe.sheet.range(), {columns, 20, chart_pixels});
    add_history(book, universe, say("command_PopulationChart"), corner);
    return {corner.x + columns - 1, corner.y};
}

} // namespace calclife::calc
