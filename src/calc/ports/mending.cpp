#include "calc/ports/mending.hpp"

#include "calc/binding/bound_universe.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "formats/patterns/cell_reading.hpp"
#include "session/commands/restart.hpp"

namespace calclife::calc {

namespace {

/// Rewrites the smallest rectangle that takes in the formulas and, if there are `strays`, the cells that hold
/// no state. Those are emptied, and listed there.
void rewrite(const range_ref& cells, std::vector<point>* strays, const rule_spec* rule = nullptr) {
    const rect area = area_of(cells);
    value_rows values = read_values(cells);
    rect box;
    for (const rect& block : formula_blocks(cells))
        box = enclosing(box, block);
    const rule_spec states = any_state(rule);
    for (std::int64_t y = 0; y < area.height && strays != nullptr; ++y)
        for (std::int64_t x = 0; x < area.width; ++x)
            if (!read_state(values[y][x], states)) {
                values[y][x] = {};
                strays->push_back(area.corner() + point{x, y});
                box = enclosing(box, {area.x + x, area.y + y, 1, 1});
            }
    if (box.empty())
        return;
    value_rows part;
    for (std::int64_t y = box.y - area.y; y < box.bottom() - area.y; ++y)
        part.emplace_back(values[y].begin() + (box.x - area.x), values[y].begin() + (box.right() - area.x));
    // Emptied first: Calc's undo of a block of values alone would leave once-empty cells filled.
    const range_ref target = range_at(sheet_of(cells), box);
    clear_values(target);
    if (const auto left = formula_blocks(target); !left.empty())
        throw error("part_of_an_array", cell_name(left.front().corner()));
    write_values(sheet_of(cells), box.corner(), part);
}

} // namespace

void convert_to_values(workbook& book, const range_ref& cells) {
    check_playable(book.model());
    check_unlocked(cells);
    check_shape(cells);
    as_one_step(book.model(), book.host().text(say("command_ConvertToValues")),
                [&] { rewrite(cells, nullptr); });
}

std::vector<point> mend_cells(workbook& book, bound_universe& universe) {
    universe.sheet.range();
    std::vector<point> strays;
    as_one_step(book.model(), book.host().text(say("command_ConvertToValues")),
                [&] { rewrite(universe.sheet.cells(), &strays, universe.session->setup().rule.get()); });
    universe.session->tick();
    return strays;
}

void clear_universe(workbook& book, bound_universe& universe, const std::optional<rect>& part) {
    const auto clear_states = [&] { part ? clear(*universe.session, *part) : clear(*universe.session); };
    try {
        return clear_states();
    } catch (const error& refusal) {
        if (refusal.kind() != fault::bad_cell)
            throw;
    }
    if (const auto formulas = formula_blocks(universe.sheet.cells()); !formulas.empty())
        throw error(fault::formula_in_cell, "formula_in_cell", cell_name(formulas.front().corner()));
    as_one_step(book.model(), book.host().text(say("undo_clear")), [&] {
        const rect range = universe.sheet.range();
        const rect whole{0, 0, range.width, range.height};
        std::vector<point> strays;
        if (const rect shown = intersection(part.value_or(whole), whole); !shown.empty())
            rewrite(range_at(universe.sheet.cells(), shown), &strays);
        clear_states();
    });
}

} // namespace calclife::calc
