#include "app/sheets/universe_page.hpp"

#include "core/error.hpp"
#include "session/sync/slots.hpp"

namespace calclife::app {

namespace {

constexpr int grid_lines_from = 8;
constexpr int largest_cell_pixels = 60;

void add_universe(page& sheet, const rect& area, bool grid_lines) {
    sheet.add(area, {give::universe_style, give::name{universe_name}});
    if (grid_lines)
        sheet.add(area, {give::lines{look::line, true}});
}

} // namespace

void check_plan(const universe_plan& plan) {
    if (plan.columns < 1 || plan.rows < 1 || plan.cell_size < 0 || plan.cell_size > largest_cell_pixels)
        throw error("bad_size", largest_cell_pixels);
    if (big{plan.columns} * plan.rows > max_grid_cells)
        throw error(fault::bad_range, "range_too_large", big{plan.columns} * plan.rows, max_grid_cells);
}

int cell_size_for(const universe_plan& plan, point room) {
    constexpr point panel_and_title{322, 22};
    if (plan.cell_size > 0)
        return plan.cell_size;
    room = room - panel_and_title;
    room.x -= plan.room_beside + (plan.notes.empty() ? 0 : notes_pixels);
    return static_cast<int>(
        std::clamp<std::int64_t>(std::min(room.x / (plan.columns * plan.grids), room.y / plan.rows), 1, 30));
}

rect area_on_new_sheet(const universe_plan& plan) {
    return {4, 2, plan.columns, plan.rows};
}

page universe_page(language_pack language, const universe_plan& plan, int cell_pixels, const rect& whole) {
    constexpr int frame_pixels = 2;
    const rect cells = area_on_new_sheet(plan);
    const rect framed{cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2};
    if (framed.right() >= whole.width || framed.bottom() > whole.height)
        throw error("larger_than_sheet", whole.width - cells.x - 2, whole.height - cells.y - 1);
    page sheet{.fit = page_fit::whole};
    sheet.add(one_cell({}), {give::height{18}});
    for (const std::int64_t gap : {framed.x - 1, framed.right()})
        sheet.add(one_cell({gap, 0}), {give::width{12}});
    sheet.add(framed, {give::width{frame_pixels}, give::height{frame_pixels}});
    sheet.add(cells, {give::width{cell_pixels}, give::height{cell_pixels}});
    // The panel's lines are even only if the rows beside all of it are.
    const std::int64_t panel_rows =
        std::int64_t{block_size().lines} * ((line_writer::line_pixels - 1) / cell_pixels + 1);
    if (panel_rows > cells.height)
        sheet.add({0, framed.bottom(), 1, panel_rows - cells.height}, {give::height{cell_pixels}});
    for (const rect& side : without(framed, {cells}))
        sheet.add(side, {give::fill{look::frame}});
    add_universe(sheet, cells, cell_pixels >= grid_lines_from);
    // Calc prints as far as the last cell that holds something, and may stop short of a long frame.
    sheet.add(one_cell({cells.right(), cells.bottom()}), {give::value{" "}});
    sheet.add(
        one_cell({framed.x, 0}),
        {give::value{plan.title.empty() ? language.translate(say("sheet_hint")) : plan.title}, give::middle});
    return sheet;
}

page selection_page(const rect& area, int cell_pixels, bool alone, bool all_shown) {
    page sheet;
    if (alone && all_shown)
        sheet.add(area, {give::width{cell_pixels}, give::height{cell_pixels}});
    add_universe(sheet, area,
                 (!alone || cell_pixels >= grid_lines_from) && area.width * area.height <= 20'000);
    sheet.add(area, {give::lines{look::frame}});
    return sheet;
}

page name_only_page(const rect& area) {
    page sheet;
    sheet.add(area, {give::name{universe_name}});
    return sheet;
}

page notes_page(const std::string& notes, point corner, const line_writer::row_finder& rows) {
    page sheet;
    sheet.add(one_cell(corner), {give::width{notes_pixels - 16}});
    const rect first =
        line_writer(sheet, rows, corner, 1).paragraph(notes, notes_size.lines * line_writer::line_pixels);
    sheet.add(first, {give::top});
    return sheet;
}

} // namespace calclife::app
