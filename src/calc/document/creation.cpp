#include "calc/document/creation.hpp"

#include "calc/sheet/colours.hpp"
#include "calc/sheet/layout.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/view/sheet_grid.hpp"
#include "formats/rules/edges_text.hpp"
#include "formats/rules/presets.hpp"

#include <com/sun/star/sheet/CellFlags.hpp>
#include <com/sun/star/sheet/XCellRangeData.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>

namespace calclife::calc {

namespace {

int cell_size_for(const workbook& book, const universe_plan& plan) {
    constexpr point around_the_grid{116, 290};
    point room{1300, 800};
    if (!book.host().headless() && has_window(book.model())) {
        room = room_in(book.model()->getCurrentController()).value_or(room);
    } else if (!book.host().headless()) {
        const auto screen = book.host().toolkit()->getWorkArea();
        room = point{screen.Width, screen.Height} - around_the_grid;
    }
    if (plan.room && !book.host().headless())
        room = {std::min(room.x, plan.room->x), std::min(room.y, plan.room->y)};
    room.x -= plan.room_beside + (plan.notes.empty() ? 0 : notes_pixels);
    return fitting_cell_size(room, plan.columns, plan.rows);
}

void enter(const sheet_ref& sheet, slot which, const cell_value& value) {
    write_cell(named_range(names_of(sheet), name_of(which))->getCellByPosition(0, 0), value);
}

/// Writes a store reference that no session has yet, so that the workbook starts a new session for it.
std::shared_ptr<bound_universe> open_new_ledger(workbook& book, const sheet_ref& sheet) {
    const auto old = book.universes().find(sheet);
    enter(sheet, slot::store, serialise(store_reference{.identity = new_key(), .key = new_key()}));
    book.universes().rebind();
    auto universe = book.universes().find(sheet);
    if (old)
        universe->session->inherit_rules(old->session->rules());
    universe->session->tick();
    return universe;
}

void check_plan(const universe_plan& plan) {
    if (plan.columns < 1 || plan.rows < 1 || plan.cell_size < 0 || plan.cell_size > largest_cell_pixels)
        throw error("bad_size", largest_cell_pixels);
    if (big{plan.columns} * plan.rows > max_grid_cells)
        throw error(fault::bad_range, "range_too_large", big{plan.columns} * plan.rows, max_grid_cells);
}

} // namespace

std::shared_ptr<bound_universe> new_universe(workbook& book, const universe_plan& plan,
                                             const std::function<void(bound_universe&)>& then) {
    check_plan(plan);
    const office& host = book.host();
    const model_ref model = book.model();
    const int cell_size = plan.cell_size > 0 ? plan.cell_size : cell_size_for(book, plan);
    std::shared_ptr<bound_universe> universe;
    as_one_step(model, host.text(say("undo_new_universe")), [&] {
        const sheet_ref sheet =
            add_sheet(model, plan.sheet_name.empty() ? host.translate(say("sheet_name")) : plan.sheet_name);
        // This comes first, for the switch makes Calc look at every cell in sight.
        if (!hide_grid(host, model, sheet))
            cover_grid(sheet, plan.columns, plan.rows);
        const rect area = lay_out_sheet(host, model, sheet, plan.columns, plan.rows, cell_size);
        if (!plan.notes.empty())
            add_notes(sheet, area, plan.notes);
        if (!plan.rule_text.empty())
            enter(sheet, slot::rule, plan.rule_text);
        if (!plan.edges_text.empty())
            enter(sheet, slot::edges, plan.edges_text);
        universe = open_new_ledger(book, sheet);
        if (then)
            then(*universe);
        universe->session->check();
    });
    show_sheet(model, universe->sheet.sheet());
    return universe;
}

std::shared_ptr<bound_universe> use_range(workbook& book, const range_ref& cells) {
    const model_ref model = book.model();
    const sheet_ref sheet = sheet_of(cells);
    const rect area = area_of(cells);
    check_writable(model, sheet);
    check_shape(cells);
    const auto old = book.universes().find(sheet);
    if (old && old->session->too_new())
        throw error(fault::newer_format, "newer_format");
    range_source source(cells);
    reading found = read_universe(source, area);
    const bool keep_panel =
        old && old->sheet.panel_whole() && intersection(old->sheet.panel_area(), area).empty();
    const point panel = keep_panel ? point{} : free_place(sheet, area);
    if (old && old->session->running()) {
        old->session->stop(stop_reason::request);
        failure_of([&] { old->session->write_out(); }); // What cannot be written stays as it is.
        found = read_universe(source, area);
    }

    std::shared_ptr<bound_universe> universe;
    as_one_step(model, book.host().text(say("undo_use_selection")), [&] {
        if (!found.nonstandard.empty())
            write_states(cells, found.cells, found.nonstandard);
        format_selection(model, cells, std::min(20, cell_size_for(book, {area.width, area.height})));
        if (const auto colour_cells = colouring(model, cells, {}, true))
            colour_cells();
        if (!keep_panel)
            build_panel(book.host(), model, sheet, panel);
        universe = open_new_ledger(book, sheet);
    });
    if (old)
        old->replaced_by = universe;
    return universe;
}

void repair_panel(workbook& book, bound_universe& universe) {
    const sheet_ref sheet = universe.sheet.sheet();
    const point panel = free_place(sheet, universe.sheet.range());
    std::vector<std::pair<slot, cell_value>> inputs;
    for (const slot which : {slot::rule, slot::edges, slot::speed})
        if (const cell_ref& cell = universe.sheet.cell(which); cell.is())
            inputs.emplace_back(which, read_cell(cell));
    as_one_step(book.model(), book.host().text(say("undo_repair")), [&] {
        build_panel(book.host(), book.model(), sheet, panel);
        const universe_setup& last = universe.session->setup();
        if (last.rule) {
            enter(sheet, slot::rule, name_in(book.host().user_language(), *last.rule));
            enter(sheet, slot::edges,
                  edges_text(last.edges, last.width, last.height, book.host().user_language()));
        }
        for (const auto& [which, value] : inputs)
            enter(sheet, which, value);
        book.universes().rebind();
        if (last.rule)
            universe.sheet.colour_states(*last.rule);
        universe.session->tick();
    });
}

void fill_blank_document(workbook& book, const std::function<void()>& add_sheets) {
    const model_ref model = book.model();
    const std::size_t blank = all_sheets(model).size();
    book.act([&] { as_one_step(model, {}, add_sheets); });
    for (std::size_t i = 0; i < blank; ++i)
        sheets_of(model)->removeByName(to_uno(sheet_name(all_sheets(model).front())));
    show_sheet(model, all_sheets(model).front());
    undo_manager(model)->reset();
}

void convert_to_values(workbook& book, const range_ref& cells) {
    check_writable(book.model(), sheet_of(cells));
    check_shape(cells);
    const auto data = as<css::sheet::XCellRangeData>(cells);
    as_one_step(book.model(), book.host().text(say("command_ConvertToValues")), [&] {
        const auto values = data->getDataArray();
        // Emptied first: Calc's undo of a block of values alone would leave once-empty cells filled.
        as<css::sheet::XSheetOperation>(cells)->clearContents(
            css::sheet::CellFlags::VALUE | css::sheet::CellFlags::DATETIME | css::sheet::CellFlags::STRING |
            css::sheet::CellFlags::FORMULA);
        data->setDataArray(values);
    });
}

} // namespace calclife::calc
