#include "calc/ports/creation.hpp"

#include "app/sheets/panel_page.hpp"
#include "app/sheets/universe_page.hpp"
#include "calc/binding/bound_universe.hpp"
#include "calc/layout/free_place.hpp"
#include "calc/layout/layout.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/conditions.hpp"
#include "calc/sheet/links.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/view/sheet_grid.hpp"
#include "formats/patterns/cell_reading.hpp"
#include "formats/rules/edges_text.hpp"
#include "formats/rules/presets.hpp"

#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/util/XModifiable.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

namespace {

int fitting_cell_size(const workbook& book, const universe_plan& plan) {
    constexpr point around_the_grid{116, 290};
    constexpr point room_for_headers{40, 20};
    point room{1300, 800};
    if (!book.host().headless() && has_window(book.model())) {
        const controller_ref view = book.model()->getCurrentController();
        room = room_in(view).value_or(room) - (book.headers().hides_in(view) ? room_for_headers : point{});
    } else if (!book.host().headless()) {
        const auto screen = book.host().toolkit()->getWorkArea();
        room = point{screen.Width, screen.Height} - around_the_grid;
    }
    if (plan.room && !book.host().headless())
        room = {std::min(room.x, plan.room->x), std::min(room.y, plan.room->y)};
    return cell_size_for(plan, room);
}

void enter(const sheet_ref& sheet, slot which, const cell_value& value) {
    write_cell(named_range(names_of(sheet), name_of(which))->getCellByPosition(0, 0), value);
}

/// Writes a store reference that no session has yet, so that the workbook starts a new session for it.
std::shared_ptr<bound_universe> open_new_ledger(workbook& book, const sheet_ref& sheet,
                                                bool same_panel = false) {
    const auto old = book.universes().find(sheet);
    enter(sheet, slot::store, serialise(store_reference{.identity = new_key(), .key = new_key()}));
    if (old)
        old->sheet.point_at({});
    book.universes().rebind();
    auto universe = book.universes().find(sheet);
    if (old)
        universe->session->inherit(*old->session, same_panel);
    universe->session->tick();
    return universe;
}

/// Its cells become square only if nothing else is in their rows and columns.
void format_selection(workbook& book, const range_ref& cells) {
    const sheet_ref sheet = sheet_of(cells);
    const rect area = area_of(cells);
    const rect whole = area_of(sheet);
    const auto is_free = [&](const rect& band) {
        return std::ranges::all_of(without(band, {area}),
                                   [&](const rect& part) { return is_empty(range_at(sheet, part)); });
    };
    const bool alone =
        is_free({area.x, 0, area.width, whole.height}) && is_free({0, area.y, whole.width, area.height});
    const auto shown = as<css::sheet::XCellRangesQuery>(cells)->queryVisibleCells()->getRangeAddresses();
    const bool all_shown = shown.getLength() == 1 && area_of(shown[0]) == area;
    const int cell_pixels = std::min(20, fitting_cell_size(book, {area.width, area.height}));
    write_page(book.host(), book.model(), sheet, selection_page(area, cell_pixels, alone, all_shown));
}

void build_panel(workbook& book, const sheet_ref& sheet, point corner, const panel_plan& plan) {
    write_page(book.host(), book.model(), sheet, panel_page(book.language(), corner, rows_of(sheet), plan));
}

/// A name of ours would replace the user's name of this sheet, or hide the document's from the sheet's
/// formulas.
void check_names_free(const model_ref& model, const sheet_ref& sheet) {
    const auto names = names_of(sheet);
    const bool ours = has_universe(sheet) || names->hasByName(to_uno(name_of(slot::store))) != 0;
    std::vector<std::string> wanted{universe_name};
    for (const named_slot& one : all_slots())
        wanted.push_back(one.name);
    for (const std::string& name : wanted)
        if (names->hasByName(to_uno(name)) != 0 ? !ours : has_global_name(model, name))
            throw error("name_taken", name);
}

/// Runs `task`, which returns the areas that it has coloured, within `as_one_step`. Conditions are written
/// with no Undo step, so this adds one that takes them off again, and one that mends the user's own once Calc
/// has undone the rest. After Redo the session puts ours back.
void with_colours_undone(workbook& book, const sheet_ref& sheet,
                         const std::function<std::vector<rect>()>& task) {
    const auto renewals = std::make_shared<std::vector<std::function<void()>>>();
    add_undo_step(book.model(), {}, [&book, renewals](undo_direction) {
        for (const auto& write : std::exchange(*renewals, {}))
            unrecorded(book.model(), write);
    });
    const auto uncolour = [&book, renewals, index = sheet_index(sheet),
                           areas = task()](undo_direction direction) {
        for (const rect& area : direction == undo_direction::undo ? areas : std::vector<rect>()) {
            const range_ref cells = range_at(all_sheets(book.model()).at(index), area);
            remove_our_conditions(book.model(), cells);
            std::ranges::move(writes_to_renew(cells), std::back_inserter(*renewals));
        }
    };
    add_undo_step(book.model(), {}, uncolour);
}

/// Builds a panel for a universe, with the inputs of `old` as far as it has them.
void add_panel(workbook& book, const sheet_ref& sheet, const rect& universe, bound_universe* old,
               bool for_numbers) {
    std::vector<std::pair<slot, cell_value>> inputs;
    if (old != nullptr && old->session->setup().rule) {
        const universe_setup& last = old->session->setup();
        const language_pack language = book.host().user_language();
        inputs = {{slot::rule, name_in(language, *last.rule)},
                  {slot::edges, edges_text(last.edges, last.width, last.height, language)}};
    }
    for (const auto& [which, name, kind, optional] : all_slots())
        if (kind == slot_kind::input && old != nullptr && old->sheet.cell(which).is())
            inputs.emplace_back(which, read_cell(old->sheet.cell(which)));
    const cell_ref old_status = old != nullptr ? old->sheet.cell(slot::status) : cell_ref();
    const point corner = free_place(book.model(), sheet, universe);
    build_panel(book, sheet, corner, {for_numbers});
    if (old_status.is() && !universe.contains(area_of(old_status).corner()))
        write_cell(old_status, book.host().translate(say("panel_replaced", cell_name(corner))));
    for (const auto& [which, value] : inputs)
        enter(sheet, which, value);
}

/// What is left of an earlier universe keeps its values, and shows them and what is typed there. Call this
/// within `as_one_step`.
void release_cells(workbook& book, const range_ref& old, const rect& kept) {
    const std::vector<rect> parts = without(area_of(old), {kept});
    const auto uncolour = [&book, parts, index = sheet_index(old)](undo_direction direction) {
        for (const rect& part : direction == undo_direction::redo ? parts : std::vector<rect>())
            remove_our_conditions(book.model(), range_at(all_sheets(book.model()).at(index), part));
    };
    uncolour(undo_direction::redo);
    for (const rect& part : parts)
        for (const range_ref& block : format_blocks(range_at(sheet_of(old), part))) {
            erase_our_lines(block);
            if (set_of_style(get<OUString>(block, "CellStyle")))
                set(block, {{"CellStyle", "Default"}});
        }
    // After Undo the earlier universe colours its cells again, and Calc's Redo knows nothing of that.
    add_undo_step(book.model(), {}, uncolour);
}

/// Calc's undo of a block of values leaves once-empty cells filled. So the block is emptied first, which is a
/// step that brings back what it held, and a step of ours empties it again just before that one is undone.
void write_as_states(workbook& book, const range_ref& cells, const reading& found) {
    const range_ref block = range_at(cells, found.nonstandard);
    clear_values(block);
    add_undo_step(book.model(), {},
                  [&book, index = sheet_index(block), area = area_of(block)](undo_direction direction) {
                      if (direction == undo_direction::undo)
                          unrecorded(book.model(), [&] {
                              clear_values(range_at(all_sheets(book.model()).at(index), area));
                          });
                  });
    write_states(cells, found.cells, found.nonstandard);
}

/// A drawing may have been made by filling cells with colour.
void read_paint(const range_ref& cells, reading& found) {
    std::vector<std::pair<rect, colour>> blocks;
    std::map<colour, std::int64_t> areas;
    for (const range_ref& block : format_blocks(cells)) {
        const auto fill = get<sal_Int32>(block, "CellBackColor");
        const bool plain = fill < 0 || set_of_style(get<OUString>(block, "CellStyle"));
        const auto& [place, shade] = blocks.emplace_back(
            area_of(block).moved(point{} - area_of(cells).corner()), plain ? white : fill);
        areas[shade] += place.width * place.height;
    }
    const colour background = background_of(areas);
    for (const auto& [place, shade] : blocks) {
        if (shade == background)
            continue;
        for (point at{0, place.y}; at.y < place.bottom(); ++at.y)
            for (at.x = place.x; at.x < place.right(); ++at.x)
                found.cells[at] = 1;
        found.nonstandard = enclosing(found.nonstandard, place);
    }
}

} // namespace

std::shared_ptr<bound_universe> new_universe(workbook& book, const universe_plan& plan,
                                             const std::function<void(bound_universe&)>& then) {
    check_plan(plan);
    const office& host = book.host();
    const model_ref model = book.model();
    check_playable(model);
    check_no_dormant_links(model);
    const int cell_size = fitting_cell_size(book, plan);
    std::shared_ptr<bound_universe> universe;
    as_one_step(model, host.text(say("undo_new_universe")), [&] {
        prepare_styles(model);
        const sheet_ref sheet =
            add_sheet(model, plan.sheet_name.empty() ? host.translate(say("sheet_name")) : plan.sheet_name);
        // This comes first, for the switch makes Calc look at every cell in sight.
        if (!hide_grid(host, model, sheet)) {
            cover_grid(sheet, plan.columns, plan.rows);
            book.grid_to_hide = sheet;
        }
        write_page(host, model, sheet, universe_page(book.language(), plan, cell_size, area_of(sheet)));
        build_panel(book, sheet, {0, 0}, plan.panel);
        if (!plan.notes.empty())
            write_page(host, model, sheet,
                       notes_page(plan.notes, free_place(model, sheet, area_on_new_sheet(plan), notes_size),
                                  rows_of(sheet)));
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

std::shared_ptr<bound_universe> use_range(workbook& book, const range_ref& cells,
                                          const std::string& formulas) {
    const model_ref model = book.model();
    const sheet_ref sheet = sheet_of(cells);
    const rect area = area_of(cells);
    check_playable(model);
    check_unprotected(sheet);
    check_shape(cells);
    check_names_free(model, sheet);
    check_no_dormant_links(model);
    const auto old = book.universes().find(sheet);
    if (old && old->session->too_new())
        throw error(fault::newer_format, "newer_format");
    range_source source(cells);
    const auto read = [&] {
        return formulas.empty()
                   ? read_universe(source, area, [&] { return old ? old->session->setup().rule : nullptr; })
                   : reading();
    };
    reading found = read();
    const bool keep_panel =
        old && old->sheet.panel_whole() && intersection(old->sheet.panel_area(), area).empty();
    if (old && old->session->running()) {
        old->session->stop(stop_reason::request);
        failure_of([&] { old->session->write_out(); }); // What cannot be written stays as it is.
        found = read();
    }
    if (formulas.empty() && total(found.cells.counts()) == 0)
        read_paint(cells, found);

    const bool sheet_is_its_own = !old && to_utf8(get<OUString>(sheet, "PageStyle")) == "Default" &&
                                  std::ranges::all_of(without(area_of(sheet), {area}), [&](const rect& part) {
                                      return is_empty(range_at(sheet, part));
                                  });
    std::shared_ptr<bound_universe> universe;
    as_one_step(model, book.host().text(say("undo_use_selection")), [&] {
        prepare_styles(model);
        if (sheet_is_its_own)
            fit_to_page(model, sheet, page_fit::whole);
        with_colours_undone(book, sheet, [&] {
            if (old && old->sheet.cells().is())
                release_cells(book, old->sheet.cells(), area);
            if (!found.nonstandard.empty())
                write_as_states(book, cells, found);
            if (formulas.empty())
                format_selection(book, cells);
            else
                write_page(book.host(), model, sheet, name_only_page(area));
            if (!keep_panel)
                add_panel(book, sheet, area, old.get(), !formulas.empty());
            if (!formulas.empty())
                enter(sheet, slot::rule, formulas);
            colour_as_life(model, cells);
            universe = open_new_ledger(book, sheet, keep_panel);
            if (!formulas.empty())
                universe->session->check();
            return keep_panel ? std::vector{area} : std::vector{area, universe->sheet.panel_area()};
        });
    });
    if (old)
        old->replaced_by = universe;
    return universe;
}

void repair_panel(workbook& book, bound_universe& universe) {
    const sheet_ref sheet = universe.sheet.sheet();
    const rect area = universe.sheet.range();
    const style_set colours = universe.sheet.styles();
    check_no_dormant_links(book.model());
    as_one_step(book.model(), book.host().text(say("undo_repair")), [&] {
        with_colours_undone(book, sheet, [&] {
            add_panel(book, sheet, area, &universe, !universe.session->scales().empty());
            book.universes().rebind();
            if (const auto rule = universe.session->setup().rule)
                universe.sheet.colour_from(*rule, colours);
            universe.session->tick();
            return std::vector{universe.sheet.panel_area()};
        });
    });
}

void finish_opening(workbook& book) {
    const sheet_ref sheet = std::exchange(book.grid_to_hide, {});
    if (!sheet.is())
        return;
    const auto document = as<css::util::XModifiable>(book.model());
    const sal_Bool modified = document->isModified();
    hide_grid(book.host(), book.model(), sheet);
    document->setModified(modified);
}

void fill_blank_document(workbook& book, const std::function<void()>& add_sheets) {
    const model_ref model = book.model();
    const std::size_t blank = all_sheets(model).size();
    book.act([&] { as_one_step(model, {}, add_sheets); });
    for (std::size_t i = 0; i < blank; ++i) {
        // If a sheet before the active one goes, Calc no longer shows what is typed in the cells of that one.
        show_sheet(model, all_sheets(model).front());
        sheets_of(model)->removeByName(to_uno(sheet_name(all_sheets(model).front())));
    }
    show_sheet(model, all_sheets(model).front());
    undo_manager(model)->reset();
}

} // namespace calclife::calc
