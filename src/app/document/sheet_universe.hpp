#pragma once

#include "app/sheets/page.hpp"
#include "drawing/line_chart.hpp"
#include "session/commands/building.hpp"

namespace calclife::app {

/// A universe on a sheet of an open document: its session, and what the user is doing with it.
class sheet_universe {
public:
    virtual ~sheet_universe() = default;

    virtual cells_port& cells() = 0;
    virtual panel_port& panel() = 0;
    /// False once its sheet has been deleted, or has been given another universe.
    virtual bool has_sheet() const = 0;
    /// Unlike `cells().range()` this never refuses. It is no place if the cells are gone.
    virtual place where() = 0;
    /// It is empty if the panel lacks that cell.
    virtual rect area_of(slot which) = 0;
    /// The columns and rows that the panel spans.
    virtual rect panel_area() = 0;
    /// The colour of each state in the sheet, and the set of styles that gives them.
    virtual std::vector<colour> palette(const rule_spec& rule) = 0;
    virtual std::string styles() = 0;

    std::shared_ptr<universe_session> session;
    std::string sheet_name;
    /// The state that a click draws.
    state draw_state = 1;
    std::optional<floating_pattern> floating;
    /// The selection when that pattern began to float.
    rect floated_at;

    /// The viewer's selection, which may lie anywhere on the plane. It counts until other cells are selected
    /// in the sheet.
    struct marking {
        rect area;
        rect sheet_selection;
    };
    std::optional<marking> marked;
    /// The viewer's curves, while it shows them.
    const line_chart* chart = nullptr;

    /// A click that draws leaves the selection as it was.
    struct click {
        /// Counted from the range's first cell.
        point at;
        rect selection;
    };
    std::optional<click> last_click;
};

using universe_list = std::vector<std::shared_ptr<sheet_universe>>;

} // namespace calclife::app
