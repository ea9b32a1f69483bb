// Editing, loading and understanding rules.

#include "app/commands/parameters.hpp"
#include "app/document/explaining.hpp"
#include "app/document/inputs.hpp"
#include "app/document/model_sheet.hpp"
#include "app/document/rule_sheet.hpp"
#include "app/sheets/panel_page.hpp"
#include "formats/io/encoding.hpp"
#include "formats/io/files.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/rule_export.hpp"
#include "formats/rules/rule_file.hpp"
#include "session/commands/exporting.hpp"
#include "session/commands/lesson.hpp"

namespace calclife::app {

namespace {

/// The rule of a table that has been lost, or else the one that the universe runs.
rule_spec rule_to_edit(universe_session& session) {
    const auto refusal = refusal_in([&] { session.check(); });
    if (refusal && refusal->kind() == fault::table_gone && session.last_table())
        return parse_rule_table(session.last_table()->table, session.last_table()->text);
    if (refusal)
        throw error(*refusal);
    return *session.setup().rule;
}

void edit_rule(const invocation& call) {
    call.with_universe([&](sheet_universe& universe) {
        sheets_port& sheets = call.book.sheets();
        if (table_shared_with(call.book, universe)) {
            universe.cells().range();
            sheets.as_one_step(say("command_EditRule"), [&] { unshare_rule_sheet(call.book, universe); });
        } else if (!rule_table_of(call.book, universe) && !universe.session->layout()) {
            const rule_spec rule = rule_to_edit(*universe.session);
            const table_options options{.width = call.number("Moves", call.by_hand ? 1 : 0) != 0
                                                     ? table_width::with_moves
                                                 : call.number("Chances", 0) != 0 ? table_width::with_chances
                                                                                  : table_width::plain};
            sheets.as_one_step(say("command_EditRule"),
                               [&] { add_rule_sheet(call.book, universe, rule, options); });
        }
        if (const auto layout = universe.session->layout()) {
            if (call.by_hand)
                call.view.go_to(layout->variables.front().next.part(one_cell({})));
            return;
        }
        const place table = rule_table_of(call.book, universe);
        if (!call.by_hand && table.sheet != universe.where().sheet)
            return;
        // The cursor goes to the far end first, to bring all of the table into sight.
        call.view.go_to(table.part(one_cell({table.area.width - 1, 0})));
        const rect heading = sheets.merged_area(table.part(one_cell({})));
        call.view.go_to(
            {table.sheet, one_cell({heading.x, std::min(heading.bottom(), table.area.bottom() - 1)})});
    });
}

/// The button of a refusal that names a cell gives this.
void go_to_cell(const invocation& call) {
    const auto shown = call.shown();
    if (const place found = call.book.sheets().at_address(
            call.text("Cell"), shown ? shown->where().sheet : call.view.selection().sheet))
        call.view.go_to(found);
}

void load_rule_file(const invocation& call) {
    call.with_universe([](sheet_universe& universe) { universe.cells().range(); });
    if (const auto file = file_to_open(call, {{say("files_rules"), "*.rule"}, {say("files_all"), "*.*"}})) {
        const std::string text = calclife::to_utf8(read_whole_file(*file, max_rule_file_bytes));
        call.with_universe([&](sheet_universe& universe) { use_rule_file(*universe.session, text); });
    }
}

void export_rule_file(const invocation& call) {
    std::string name;
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        name = rule_file_name(*universe.session);
    });
    auto file = file_to_save(call, {{say("files_rules"), "*.rule"}}, name);
    if (std::error_code unknown; file && std::filesystem::is_directory(*file, unknown))
        *file /= std::u8string(name.begin(), name.end());
    if (!file)
        return;
    call.with_universe([&](sheet_universe& universe) { export_rule(*universe.session, *file); });
    confirm_saved(call, *file);
}

void explain(const invocation& call) {
    message words;
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        const auto at = call.chosen_cell(universe);
        if (!at)
            throw error("choose_a_cell");
        words = explain_cell(call.book, universe, *at);
    });
    call.book.messages().inform(words);
}

void preview(const invocation& call, sheet_universe& universe, bool on) {
    if (on)
        universe.session->check();
    if (on && universe.session->setup().rule->formulas())
        throw error("needs_whole_states");
    universe.session->options().preview = on;
    call.book.clock().wake(seconds::zero());
}

void change_settings(const invocation& call) {
    std::map<slot, std::string> inputs;
    parameters ask(call, say("settings_title"));
    call.with_universe([&](sheet_universe& universe) {
        for (const auto& [name, which] :
             {std::pair{"Rule", slot::rule}, {"Edges", slot::edges}, {"Speed", slot::speed}}) {
            inputs[which] = editable(call.language(), universe.panel().read(which));
            ask.text(name, label_of(which), inputs[which], choices_for(which, call.language()));
        }
    });
    if (ask.ask())
        enter_inputs(call, inputs);
}

} // namespace

std::vector<command> rule_commands() {
    return {{"Settings", change_settings},
            {"EditRule", edit_rule},
            {"GoToCell", go_to_cell},
            {"LoadRuleFile", load_rule_file},
            {"ExportRule", export_rule_file},
            {"ExplainCell", explain},
            toggle(
                "Preview", [](universe_session& session) { return session.options().preview; }, preview)};
}

} // namespace calclife::app
