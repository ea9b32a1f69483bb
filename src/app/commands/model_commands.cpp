// Rules that are formulas: a model, or a next grid.

#include "app/commands/parameters.hpp"
#include "app/document/model_sheet.hpp"
#include "app/sheets/choices.hpp"
#include "core/text.hpp"

namespace calclife::app {

namespace {

struct starting_point {
    message label;
    /// The variables have their names once they have been translated.
    std::vector<message> names;
    model_plan plan;
    /// What a square in the middle starts with, and its side as a part of the universe's. With 0 it is one
    /// cell.
    double seed = 0;
    double seed_share = 0;
};

std::vector<starting_point> starting_points() {
    return {{say("start_heat"),
             {say("variable_temperature")},
             {{{"", "=Cell+Rate*(North+South+East+West-4*Cell)", colour_scale{0, 100}}}},
             100,
             0.25},
            {say("start_waves"),
             {say("variable_height"), std::string("V")},
             {{{"", "=Cell+Life_Next_V", colour_scale{-1, 1}},
               {"", "=0.995*Cell_V+Rate*(North+South+East+West-4*Cell)"}}},
             3,
             0.06},
            {say("start_sandpile"),
             {say("variable_grains")},
             {{{"", "=Cell-4*(Cell>=4)+(North>=4)+(South>=4)+(East>=4)+(West>=4)", colour_scale{0, 4}}}},
             1000},
            {say("start_life"),
             {say("variable_alive")},
             {{{"", "=IF(OR(SUM(Square)=3;AND(Cell=1;SUM(Square)=4));1;0)"}}}},
            {say("start_blank"), {say("variable_value")}, {{{}}}}};
}

std::string names_of(const invocation& call, const starting_point& start) {
    std::string list;
    for (const message& name : start.names)
        list += (list.empty() ? "" : "; ") + call.translate(name);
    return list;
}

void make_model(const invocation& call) {
    const std::vector<starting_point> starts = starting_points();
    std::vector<message> labels;
    labels.reserve(starts.size());
    for (const starting_point& one : starts)
        labels.push_back(one.label);
    std::int64_t chosen = call.by_hand ? 0 : std::ssize(starts) - 1;
    universe_plan plan{.edges_text = edges_choices(call.language()).front(),
                       .title = call.translate(say("model_hint")),
                       .panel = {.for_numbers = true}};
    std::string names = call.by_hand ? names_of(call, starts[chosen]) : "";
    std::int64_t radius = 1;
    parameters ask(call, say("model_title"));
    ask.note(say("model_note"), 2);
    ask.choice("Start", say("label_starting_point"), chosen, labels,
               [&](int line) { return std::vector{names_of(call, starts.at(line))}; });
    ask.text("Variables", say("label_variables"), names);
    ask.number("Columns", say("label_columns"), plan.columns, 1, 16'000);
    ask.number("Rows", say("label_rows"), plan.rows, 1, 100'000);
    ask.text("Edges", say("label_edges"), plan.edges_text, edges_choices(call.language()));
    ask.number("Radius", say("label_radius"), radius, 1, field_rule::reach);
    model_plan model;
    const auto read_model = [&] {
        const starting_point& start = starts[chosen];
        model = {variables_named(names.empty() ? names_of(call, start) : names), static_cast<int>(radius)};
        if (plan.columns * plan.rows * std::ssize(model.variables) > max_grid_cells)
            throw error("model_too_large", max_grid_cells);
        // The formulas of a starting point call its later variables by their names.
        for (std::size_t index = 0; index < start.names.size(); ++index) {
            if (index > 0 && (index >= model.variables.size() ||
                              model.variables[index].name != call.translate(start.names[index])))
                throw error("model_start_needs", names_of(call, start));
            model.variables[index].formula = start.plan.variables[index].formula;
            model.variables[index].scale = start.plan.variables[index].scale;
        }
    };
    if (!ask.ask(read_model))
        return;
    call.book.act([&] {
        call.book.editor().new_universe(plan, [&](sheet_universe& made) {
            add_model(call.book, made, model);
            const auto side =
                static_cast<std::int64_t>(starts[chosen].seed_share *
                                          static_cast<double>(std::min(plan.columns, plan.rows))) |
                1;
            if (starts[chosen].seed == 0)
                return;
            fill_numbers(*made.session, 0, {0, 0, plan.columns, plan.rows}, 0);
            fill_numbers(*made.session, 0,
                         {plan.columns / 2 - side / 2, plan.rows / 2 - side / 2, side, side},
                         starts[chosen].seed);
        });
    });
}

void use_next_grid(const invocation& call) {
    sheets_port& sheets = call.book.sheets();
    const place next = call.view.selection();
    if (next.area.width * next.area.height <= 1 || !sheets.has_formulas(next))
        throw error("select_the_formulas");
    if (next.area.width * next.area.height > max_next_grid_cells)
        throw error("next_grid_too_large", max_next_grid_cells);
    place cells = universe_read_by(*sheets.formulas_from(next.sheet), next);
    std::string address =
        cells ? (cells.sheet == next.sheet ? "" : sheet_prefix(sheets.sheet_name(cells.sheet))) +
                    address_of(cells.area)
              : "";
    parameters ask(call, say("next_grid_title"));
    ask.note(say("next_grid_note", address_of(next.area)), 3);
    ask.text("Universe", say("label_present_cells"), address);
    const auto read_cells = [&] {
        cells = find_from(sheets, std::string(text::trim(address)), next.sheet);
        cells = cells ? cells : sheets.at_address(std::string(text::trim(address)), next.sheet);
        if (cells.area.width != next.area.width || cells.area.height != next.area.height)
            throw error("next_grid_other_size", next.area.width, next.area.height);
    };
    if (!ask.ask(read_cells))
        return;
    call.book.act([&] {
        sheets.as_one_step(say("next_grid_title"), [&] {
            const std::string name = unused_name(sheets, "Life_NextGrid", cells.sheet);
            write_to(sheets, cells, {give::name{name, false, next}});
            const auto old = call.book.on_sheet(cells.sheet);
            if (old && old->where() == cells) {
                call.book.editor().write_input(*old, slot::rule, name);
                old->session->check();
            } else {
                call.book.editor().use_range(cells, name);
            }
        });
    });
    call.view.go_to(cells.part(one_cell({})));
    // People click such cells to read them or to type in them.
    if (!call.shown()->session->scales().empty())
        call.book.drawing = false;
    call.book.messages().inform(say("next_grid_ready", cell_name(call.shown()->panel_area().corner())));
}

void choose_brush(const invocation& call) {
    double value = 0;
    call.with_universe([&](sheet_universe& one) {
        one.session->check();
        if (one.session->scales().empty())
            throw error("brush_needs_numbers");
        value = one.session->brush(0);
    });
    parameters ask(call, say("brush_title"));
    ask.note(say("brush_note"), 2);
    ask.decimal("Value", say("label_value"), value);
    if (ask.ask())
        call.with_universe([&](sheet_universe& one) { one.session->options().brush = value; });
}

} // namespace

std::vector<command> model_commands() {
    return {{"NewModel", make_model},
            {"NewStateModel", make_state_model},
            {"UseNextGrid", use_next_grid},
            {"Brush", choose_brush}};
}

} // namespace calclife::app
