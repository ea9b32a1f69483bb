// Editing, loading and understanding rules.

#include "calc/sheet/choices.hpp"
#include "calc/sheet/rule_editor.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/ui/file_picker.hpp"
#include "calc/ui/questions.hpp"
#include "calc/view/info_bar.hpp"
#include "formats/encoding.hpp"
#include "formats/explain.hpp"
#include "formats/files.hpp"
#include "formats/rule_file.hpp"
#include "session/patterns.hpp"

#include <com/sun/star/view/XSelectionSupplier.hpp>

namespace calclife::calc {

namespace {

void edit_rule(const invocation& call) {
    call.with_universe([&](bound_universe& universe) {
        const auto names = names_of(universe.sheet.sheet());
        std::string name = text_of(universe.sheet.read(slot::rule));
        if (!named_range(names, name).is()) {
            universe.life->check();
            as_one_step(call.book.model(), call.host().text(say("command_EditRule")), [&] {
                name = add_rule_table(call.host(), call.book.model(), universe.sheet.cells(),
                                      *universe.life->where().law);
                write_input(universe, slot::rule, name);
            });
        }
        const range_ref table = named_range(names, name);
        as<css::view::XSelectionSupplier>(call.view)->select(
            Any(range_at(table, {area_of(table).width - 1, 0, 1, 1})));
        scroll_back_to(call.view, area_of(table).right() - 1);
    });
}

void load_rule_file(const invocation& call) {
    call.with_universe([](bound_universe& universe) { universe.sheet.range(); });
    if (const auto file = file_to_open(call, {{say("files_rules"), "*.rule"}, {say("files_all"), "*.*"}})) {
        const std::string text = calclife::to_utf8(read_whole_file(*file, max_rule_file_bytes));
        call.with_universe([&](bound_universe& universe) { use_rule_file(*universe.life, text); });
    }
}

void explain(const invocation& call) {
    message words;
    call.with_universe([&](bound_universe& universe) {
        session& life = *universe.life;
        life.stop();
        life.check();
        const auto at = call.chosen_cell(universe);
        if (!at)
            throw error("choose_a_cell");
        const world& where = life.where();
        const moment now = conformed(life.now(), where);
        const std::int64_t radius = where.law->radius();
        const point more = where.border.endless_part({radius, radius});
        const rect around{-more.x, -more.y, where.width + 2 * more.x, where.height + 2 * more.y};
        words = say("in_cell", universe.sheet.cell_name(*at),
                    explain_cell(where, now.cells.read(around.moved(now.corner)), *at - around.corner(),
                                 now.accounts.generation));
    });
    show_info_bar(call.host(), call.view, words, tone::information);
}

void change_settings(const invocation& call) {
    const language tongue = call.host().user_language();
    std::array<std::string, 3> inputs;
    call.with_universe([&](bound_universe& universe) {
        for (std::size_t i = 0; i < inputs.size(); ++i)
            inputs[i] = text_of(universe.sheet.read(slot::rule + i));
    });
    questions ask(call, say("settings_title"));
    ask.text("Rule", say("label_rule"), inputs[0], rule_choices(tongue));
    ask.text("Edges", say("label_edges"), inputs[1], edges_choices(tongue));
    ask.text("Speed", say("label_speed"), inputs[2], speed_choices());
    if (ask.ask())
        enter_inputs(call, {{slot::rule, inputs[0]}, {slot::edges, inputs[1]}, {slot::speed, inputs[2]}});
}

} // namespace

std::vector<command> rule_commands() {
    return {{"Settings", change_settings},
            {"EditRule", edit_rule},
            {"LoadRuleFile", load_rule_file},
            {"ExplainCell", explain}};
}

} // namespace calclife::calc
