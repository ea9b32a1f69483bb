#pragma once

// Where cells are on the screen. Column widths do not tell: Calc scales them by a factor that depends on
// the fonts. So this asks the accessibility interface, which gives each cell's true bounds.

#include "calc/sheet/cells.hpp"

#include <com/sun/star/awt/XWindow.hpp>
#include <com/sun/star/frame/XController.hpp>

namespace calclife::calc {

using controller_ref = ref<css::frame::XController>;
using window_ref = ref<css::awt::XWindow>;

/// The active sheet, or null for a view that has none, such as the print preview.
sheet_ref active_sheet(const controller_ref& view);
/// Brings a sheet to the front of the current window, if there is one.
void show_sheet(const model_ref& model, const sheet_ref& sheet);
int pane_count(const controller_ref& view);
/// The windows that make up the view: its grids, and also headers and scroll bars.
std::vector<window_ref> view_windows(const controller_ref& view);
/// The window of the active pane, or null if the layout is not the known one.
window_ref grid_window(const controller_ref& view);
/// Repaints part of a grid window now, with all else that is waiting to be painted.
void repaint(const controller_ref& view, const window_ref& grid, const rect& pixels);
/// Shows as many columns as fit to the left of one that is in sight.
void scroll_back_to(const controller_ref& view, std::int64_t column);
/// The size of the active pane, in pixels at 100% and 96 dpi.
point room_in(const controller_ref& view);

/// The columns or the rows in sight.
struct axis {
    std::int64_t first = 0;
    /// Where each starts, in pixels, and where the last one ends. Hidden ones have no width.
    std::vector<int> starts{0};

    /// Where `index` starts, held within the part in sight.
    int start_of(std::int64_t index) const;
    /// The index at a pixel, held within the part in sight.
    std::int64_t index_at(int pixel) const;
    bool operator==(const axis&) const = default;
};

struct pane_geometry {
    axis columns;
    axis rows;
    point size;
    bool right_to_left = false;

    point cell_at(point pixel) const;
    /// The pixels that the cells cover within the window. Calc fills a cell from one pixel before its
    /// start, which is also where it draws the line between two cells.
    rect pixels_of(const rect& cells) const;
    bool operator==(const pane_geometry&) const = default;
};

/// The geometry of the pane shown in `window`. Empty if it cannot be known for sure.
std::optional<pane_geometry> measure_pane(const controller_ref& view, const window_ref& window);

/// What is quick to read, and differs after any scroll, zoom, resize or sheet switch, and after a change to
/// the widths or heights in sight unless it leaves their sums alone.
std::vector<std::int64_t> view_signature(const controller_ref& view);

} // namespace calclife::calc
