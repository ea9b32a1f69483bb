#include "app/document/state_model.hpp"

#include "app/document/rule_sheet.hpp"
#include "app/sheets/notes.hpp"
#include "engine/soup.hpp"
#include "formats/rule_table/table_words.hpp"
#include "session/commands/restart.hpp"

namespace calclife::app {

rule_spec state_model::rule() const {
    value_rows rows(1);
    for (const keyword& heading : table_words::headers)
        rows[0].emplace_back(heading.in({}));
    for (const change& one : changes) {
        std::vector<cell_value>& row = rows.emplace_back(table_words::columns);
        row[table_words::from] = static_cast<double>(one.from);
        row[table_words::to] = static_cast<double>(one.to);
        // The cell gets a formula. Until then it must be a real chance, or the table would lose its Per.
        row[table_words::chance] = 0.5;
        if (one.neighbour != 0) {
            row[table_words::counting] = static_cast<double>(one.neighbour);
            row[table_words::count] = std::string(">0");
            row[table_words::per] = table_words::per_neighbour.in({});
        }
    }
    rows.emplace_back();
    for (const keyword& heading : table_words::state_headers)
        rows.back().emplace_back(heading.in({}));
    rows.push_back({0.0, {}, std::string("white")});
    double rest = 1;
    for (const auto& [value, one] : states)
        rest -= one.share.value_or(0);
    const auto sharing =
        static_cast<double>(std::ranges::count_if(states, [](const auto& one) { return !one.second.share; }));
    for (const auto& [value, one] : states)
        rows.push_back({static_cast<double>(value), one.name, one.colour,
                        one.share.value_or(std::max(rest, 0.0) / std::max(sharing, 1.0))});
    for (auto& row : rows)
        row.resize(table_words::columns);
    rule_spec made = parse_rule_table(rows, {});
    make_mixture(1, 1, made.shares, std::nullopt, 0); // It refuses shares that do not add up.
    return made;
}

void add_state_model(document& book, const state_model& model) {
    const rule_spec rule = model.rule();
    universe_plan plan{.columns = model.size.x,
                       .rows = model.size.y,
                       .sheet_name = sheet_name_from(model.title),
                       .title = book.translate(say("state_model_hint")),
                       .room_beside = notes_pixels};
    plan.panel.live_states = model.states.rbegin()->first;
    book.editor().new_universe(plan, [&](sheet_universe& made) {
        sheets_port& sheets = book.sheets();
        const int sheet = made.where().sheet;
        page beside;
        notes_writer notes(beside, sheets.rows_of(sheet),
                           sheets.free_place(made.where(), {.columns = notes_writer::columns}));
        notes.add_text(book.translate(say("state_model_notes")));
        table_options options{.width = table_width::with_moves,
                              .name = rule_name_for(model.title, book.language())};
        std::vector<std::string> names;
        for (const state_model::change& one : model.changes) {
            names.push_back(unused_name(sheets, range_name_from(one.label), sheet));
            notes.add_parameter(one.label, names.back(), give::value{one.chance});
            sheets.write(sheet, std::exchange(beside, {}));
            options.formulas[{table_words::chance, std::ssize(names) - 1}] = '=' + names.back();
        }
        if (const auto rest =
                std::ranges::find_if(model.states, [](const auto& one) { return !one.second.share; });
            rest != model.states.end())
            options.takes_the_rest = rest->first;
        add_rule_sheet(book, made, rule, options, names);
        randomize(*made.session, std::nullopt, 1);
    });
}

} // namespace calclife::app
