#include "calc/document/inputs.hpp"

#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"

#include <cmath>

namespace calclife::calc {

void write_input(bound_universe& universe, slot which, const cell_value& value) {
    const cell_ref& cell = universe.sheet.cell(which);
    if (!cell.is())
        throw error(fault::panel_damaged, "panel_damaged", name_of(which));
    check_unlocked(as<css::table::XCellRange>(cell));
    write_cell(cell, value);
    universe.sheet.write(which, value); // This one repaints.
}

void enter_inputs(workbook& book, bound_universe& universe, const std::map<slot, std::string>& inputs) {
    const rect range = universe.sheet.range();
    std::map<slot, cell_value> changes;
    std::optional<std::string> rule_text;
    std::optional<bounded_grid> bounds;
    for (const auto& [which, text] : inputs) {
        if (text == text_of(universe.sheet.read(which)))
            continue;
        changes[which] = text;
        if (which == slot::rule)
            rule_text = text;
        else if (which == slot::edges)
            bounds = {parse_edges(text, range.width, range.height), range.width, range.height};
        else if (std::isfinite(parse_speed(text)))
            changes[which] = parse_speed(text);
    }
    if (auto rules = universe.session->rules(); rule_text || bounds)
        universe.session->setup_with(rule_text, bounds, {}, rules);
    if (changes.empty())
        return;
    as_one_step(book.model(), book.host().text(say("settings_title")), [&] {
        for (const auto& [which, value] : changes)
            write_input(universe, which, value);
    });
    universe.session->tick();
}

} // namespace calclife::calc
