#pragma once

#include "app/document/document.hpp"
#include "app/viewer/curves.hpp"
#include "app/viewer/sliders.hpp"
#include "drawing/painter.hpp"

namespace calclife::app {

/// What a viewer shows, and how. None of it is part of the document.
struct viewer_state {
    document& book;
    std::shared_ptr<sheet_universe> universe;
    camera eye;
    view_kind view = view_kind::states;
    bool following = false;
    /// Whether the left button draws, where cells can be seen. Otherwise it pans.
    bool drawing = true;
    /// Whether it selects, in place of either.
    bool selecting = false;
    bool full_screen = false;
    /// Whether each cell shows the count of its neighbours.
    bool counting = false;
    /// Whether the sliders and the chart stand beside the cells.
    bool charting = false;
    slider_set sliders;
    run_curves curves;
    /// The sheet's own colours.
    std::vector<colour> palette;
    /// The cell of the plane that the latest message explains.
    std::optional<point> explained;
    /// Whether the view is still as Fit left it, and so should be fitted again if the window changes size.
    bool fitted = true;
    bool closing = false;
    /// Whether the latest change gives a command, which may wait for a dialog. Afterwards the window comes
    /// back to the front.
    bool commanding = false;
    /// The pixel under the pointer, while that is over the cells.
    std::optional<point> pointer;

    universe_session& session() const { return *universe->session; }
    /// Runs `task` as an action of the workbook. Refuses if the universe has gone meanwhile.
    void act(const std::function<void(universe_session&)>& task) const;
    /// The variable that is shown, among real numbers.
    std::size_t variable() const {
        return session().scales().empty() ? 0 : session().options().variable % session().scales().size();
    }
    bool can_draw() const { return drawing && !selecting && eye.shift() == 0; }
    /// The floating pattern where a click would land it, or else no cells.
    cell_tree floating() const;
    /// The selected part of the plane, which may be empty.
    rect selection() const { return universe->marked ? universe->marked->area : rect{}; }

    /// The part of the plane that the sheet shows and, for one row, the room above it where its past is
    /// drawn.
    rect whole_range() const;
    /// Shows all of a bounded universe. On the plane it shows all the cells, and the sheet's window if that
    /// is near.
    void fit();
    /// Explains the cell at that pixel.
    void explain(point pixel);
    void pan(point by);
    /// It keeps the cell under the pointer in its place, or else the one in the middle.
    void zoom(bool in);
};

} // namespace calclife::app
