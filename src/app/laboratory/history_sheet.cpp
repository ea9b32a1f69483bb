#include "app/laboratory/history_sheet.hpp"

#include "app/sheets/choices.hpp"
#include "formats/rules/palette.hpp"

namespace calclife::app {

namespace {

constexpr int chart_pixels = 420;

/// With `chart_cell`, a second chart starts at that cell of the universe's sheet.
void add_history(document& book, sheet_universe& universe, const message& title,
                 std::optional<point> chart_cell) {
    sheets_port& sheets = book.sheets();
    const place home = universe.where();
    const rule_spec& rule = *universe.session->setup().rule;
    const std::vector<colour> palette = universe.palette(rule);
    report content{say("history_title"),
                   say("history_explanation", universe.sheet_name, counter_log::max_rows),
                   {say("label_generation"), say("label_population"), say("label_births"),
                    say("label_deaths"), say("label_total_births"), say("label_total_deaths")}};
    chart_spec states{counter_log::counter_columns, 0};
    for (const state value : counted_states(rule)) {
        content.headings.push_back(state_label(rule, value));
        states.colours.push_back(palette[value]);
        ++states.count;
    }
    if (rule.has_moves())
        content.headings.insert(content.headings.end(), {say("label_moves"), say("label_total_moves")});
    if (rule.formulas()) {
        std::ranges::copy(number_labels(), std::back_inserter(content.headings));
        states = {counter_log::counter_columns, 1};
        for (std::size_t column = counter_log::counter_columns; column < content.headings.size(); ++column)
            content.formats[static_cast<int>(column)] = "#,##0.0000";
    }
    const bool named = !rule.state_names.empty() || rule.formulas();
    const std::string name = unused_name(sheets, "Life_History", home.sheet);
    states.title = universe.sheet_name;
    states.measure = rule.formulas() ? say("label_total") : say("label_cells");
    const auto counters = [&](int count) {
        return chart_spec{.count = count,
                          .title = states.title,
                          .measure = count == 1 ? say("label_population") : states.measure};
    };
    content.charts = {named ? states : counters(3)};
    content.growing_as = name;
    content.rows.assign(2, std::vector<cell_value>(content.headings.size(), 0.0));
    page sheet = report_page(book.language(), content);
    sheet.add(content.table(), {give::name{name, true}, give::name{history_owner_name, false, home}});
    sheets.as_one_step(title, [&] {
        const int added = sheets.add_sheet(sheet);
        if (chart_cell)
            write_to(sheets, {home.sheet, one_cell(*chart_cell)},
                     {give::chart{named ? states : counters(1),
                                  content.table(),
                                  added,
                                  {},
                                  {chart_pixels, chart_pixels * 4 / 5},
                                  name}});
    });
    universe.session->record_history(book.editor().history(name));
}

} // namespace

void start_history(document& book, sheet_universe& universe) {
    universe.session->check();
    add_history(book, universe, say("command_RecordHistory"), std::nullopt);
}

point start_population_chart(document& book, sheet_universe& universe) {
    constexpr std::int64_t columns = 5;
    universe.session->check();
    const point corner = book.sheets().free_place(universe.where(), {columns, 20, chart_pixels});
    add_history(book, universe, say("command_PopulationChart"), corner);
    return {corner.x + columns - 1, corner.y};
}

} // namespace calclife::app
