#pragma once

// Making universes. Each is one Undo step, and each is called within `workbook::act`.

#include "calc/document/workbook.hpp"

namespace calclife::calc {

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
};

/// Adds a sheet with an empty universe, and shows it. `then` may fill it, within the same Undo step.
std::shared_ptr<bound_universe> new_universe(workbook& book, const universe_plan& plan,
                                             const std::function<void(bound_universe&)>& then = nullptr);

/// Makes a range the universe of its sheet, in place of any other, and starts a new ledger.
std::shared_ptr<bound_universe> use_range(workbook& book, const range_ref& cells);

/// Gives a universe a new panel, for one that has lost cells. The ledger is kept.
void repair_panel(workbook& book, bound_universe& universe);

/// For a document that has just been made, and not within `act`: lets `add_sheets` act on it, then
/// removes the sheets that it came with, and its undo history.
void fill_blank_document(workbook& book, const std::function<void()>& add_sheets);

} // namespace calclife::calc
