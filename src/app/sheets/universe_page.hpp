#pragma once

// How a universe looks on its sheet.

#include "app/sheets/line_writer.hpp"
#include "app/sheets/panel_page.hpp"
#include "core/language.hpp"

namespace calclife::app {

struct universe_plan {
    std::int64_t columns = 60;
    std::int64_t rows = 40;
    /// In pixels; 0 fits the window.
    int cell_size = 0;
    /// What goes into the input cells; empty for the default.
    std::string rule_text;
    std::string edges_text;
    /// Empty for the usual name.
    std::string sheet_name;
    /// Text to show beside it.
    std::string notes;
    /// It stands over the universe, in place of the usual hint.
    std::string title;
    /// Pixels to leave free beside it when fitting the window.
    int room_beside = 0;
    /// How many grids of its size will stand side by side.
    int grids = 1;
    /// The most that the window will have, if it is too new to have all its toolbars.
    std::optional<point> room;
    panel_plan panel;
};

/// Refuses a size that no universe can have.
void check_plan(const universe_plan& plan);
/// The plan's own, or else the largest that shows the whole universe in `room` pixels, within what looks
/// well.
int cell_size_for(const universe_plan& plan, point room);

/// Where the universe is on a sheet of its own, to the right of the panel.
rect area_on_new_sheet(const universe_plan& plan);
/// A framed universe of square cells, for an empty sheet whose area is `whole`. Refuses one that does not fit
/// there.
page universe_page(language_pack language, const universe_plan& plan, int cell_pixels, const rect& whole);
/// Makes a range of the user's the universe. Its cells become square only if `alone`, which means that
/// nothing else is in their rows and columns.
page selection_page(const rect& area, int cell_pixels, bool alone, bool all_shown);
/// The same for cells that the user has laid out and whose numbers they read, which keep their formats.
page name_only_page(const rect& area);

constexpr int notes_pixels = 280;
constexpr block_size notes_size{1, 27, notes_pixels};
/// A paragraph to stand beside the universe.
page notes_page(const std::string& notes, point corner, const line_writer::row_finder& rows);

} // namespace calclife::app
