#pragma once

// A view of a document, and the windows that it is made of. A view has one pane, or two or four when it is
// split or frozen. The API does not say which window shows a pane, so `measure_pane` tests each guess.

#include "calc/office/office.hpp"
#include "calc/sheet/cells.hpp"

#include <com/sun/star/awt/XWindow.hpp>
#include <com/sun/star/frame/XController.hpp>

namespace calclife::calc {

using controller_ref = ref<css::frame::XController>;
using window_ref = ref<css::awt::XWindow>;

std::vector<controller_ref> views_of(const model_ref& model);
/// The active sheet, or null for a view that has none, such as the print preview.
sheet_ref active_sheet(const controller_ref& view);
/// Brings a sheet to the front of the current window, if there is one.
void show_sheet(const model_ref& model, const sheet_ref& sheet);

int pane_count(const controller_ref& view);
/// The cells that are wholly in sight, for each pane.
std::vector<rect> visible_ranges(const controller_ref& view);

/// The windows that make up the view, shown or not: its panes, and also headers and scroll bars.
std::vector<window_ref> view_windows(const controller_ref& view);
/// Those that are shown, the largest first.
std::vector<window_ref> shown_windows(const controller_ref& view);
/// The window of the largest pane, or null if the view has no windows.
window_ref grid_window(const controller_ref& view);
/// The window that holds one of `view_windows`, or null.
window_ref parent_of(const controller_ref& view, const window_ref& window);
/// A window's place in its parent, in pixels.
rect place_of(const window_ref& window);
/// Repaints part of a pane now, with all else that is waiting to be painted.
void repaint(const controller_ref& view, const window_ref& pane, const rect& pixels);
/// The size of the largest pane, in pixels at 100% and 96 dpi. Empty if the view has no windows.
std::optional<point> room_in(const controller_ref& view);

/// True while the user is typing into a cell.
bool editing_cell(const office& host, const controller_ref& view);
/// Enters what is being typed, which would otherwise land on whatever sheet a command shows next.
void finish_editing(const office& host, const controller_ref& view);
/// Leaves only the cell cursor. A drag that starts on a selected cell would move that cell.
void deselect(const model_ref& model, const controller_ref& view);
/// Puts the cell cursor there, with nothing selected.
void move_cursor(const model_ref& model, const controller_ref& view, const range_ref& cell);
/// The cells selected in a view, or null if the selection is anything but one range.
range_ref selected_range(const controller_ref& view);
/// Their place, or an empty rectangle.
rect selected_area(const controller_ref& view);

/// True if a window that the user can see shows a sheet of the document.
bool has_window(const model_ref& model);

/// As `window_port::zoom_to_show`.
bool zoom_to_show(const office& host, const controller_ref& view, point cell);

} // namespace calclife::calc
