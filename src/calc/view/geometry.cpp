#include "calc/view/geometry.hpp"

#include <com/sun/star/accessibility/AccessibleRole.hpp>
#include <com/sun/star/accessibility/XAccessible.hpp>
#include <com/sun/star/accessibility/XAccessibleComponent.hpp>
#include <com/sun/star/accessibility/XAccessibleContext.hpp>
#include <com/sun/star/accessibility/XAccessibleTable.hpp>
#include <com/sun/star/awt/InvalidateStyle.hpp>
#include <com/sun/star/awt/XUnitConversion.hpp>
#include <com/sun/star/awt/XVclContainer.hpp>
#include <com/sun/star/awt/XWindow2.hpp>
#include <com/sun/star/awt/XWindowPeer.hpp>
#include <com/sun/star/frame/XController2.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/sheet/XViewPane.hpp>
#include <com/sun/star/util/MeasureUnit.hpp>

#include <algorithm>
#include <cmath>

namespace calclife::calc {

namespace {

using css::accessibility::XAccessibleTable;

constexpr std::int64_t most_lines = 20'000;

std::vector<window_ref> children_of(const window_ref& window) {
    const auto container = maybe<css::awt::XVclContainer>(window);
    if (!container.is())
        return {};
    const auto children = container->getWindows();
    return {children.begin(), children.end()};
}

double pixels_per_twip(const controller_ref& view) {
    constexpr int sample = 100'000;
    const auto window =
        as<css::awt::XUnitConversion>(as<css::frame::XController2>(view)->getComponentWindow());
    const auto pixels = window->convertPointToPixel({sample, sample}, css::util::MeasureUnit::TWIP);
    return pixels.X / static_cast<double>(sample) * (get<sal_Int16>(view, "ZoomValue") / 100.0);
}

/// The sheet as a pane shows it to assistive tools, or null.
ref<XAccessibleTable> table_in(const window_ref& window) {
    // The window itself answers as a plain panel; its parent knows it as a spreadsheet.
    const auto parent =
        as<css::accessibility::XAccessible>(window)->getAccessibleContext()->getAccessibleParent();
    const auto siblings = parent.is() ? parent->getAccessibleContext() : nullptr;
    for (int i = 0; siblings.is() && i < siblings->getAccessibleChildCount(); ++i) {
        const auto sibling = siblings->getAccessibleChild(i)->getAccessibleContext();
        if (sibling->getAccessibleRole() == css::accessibility::AccessibleRole::DOCUMENT_SPREADSHEET &&
            as<css::accessibility::XAccessibleComponent>(sibling)->getBounds() == window->getPosSize())
            return maybe<XAccessibleTable>(sibling->getAccessibleChild(0)->getAccessibleContext());
    }
    return {};
}

css::awt::Rectangle bounds_of(const ref<XAccessibleTable>& table, sal_Int32 column, sal_Int32 row) {
    const auto cell = table->getAccessibleCellAt(row, column);
    const auto bounds = as<css::accessibility::XAccessibleComponent>(cell)->getBounds();
    // A cell made for the asking holds on to itself until disposed. One that Calc keeps comes back twice.
    if (const auto again = table->getAccessibleCellAt(row, column); again != cell)
        for (const auto& made : {cell, again})
            as<css::lang::XComponent>(made)->dispose();
    return bounds;
}

/// `span_of` gives where a line starts and ends; both are the same for a hidden one.
std::optional<axis> measure_axis(std::int64_t first, std::int64_t last,
                                 const std::function<std::pair<int, int>(sal_Int32)>& span_of) {
    if (last - first > most_lines)
        return std::nullopt;
    axis measured{first, std::vector<int>(last - first + 2, -1)};
    for (std::int64_t i = last - first; i >= 0; --i) {
        const auto [start, end] = span_of(first + i);
        if (start < end && measured.starts[i + 1] < 0)
            std::fill(measured.starts.begin() + i + 1, measured.starts.end(), end);
        measured.starts[i] = start < end ? start : measured.starts[i + 1];
    }
    const bool sound =
        measured.starts.front() == 0 && std::is_sorted(measured.starts.begin(), measured.starts.end());
    return sound ? std::optional(measured) : std::nullopt;
}

/// The visible range of the pane in `window`, which shares its columns with the active pane if they are
/// one above the other, and its rows if they are side by side.
css::table::CellRangeAddress visible_in(const controller_ref& view, const window_ref& window) {
    const auto active = as<css::sheet::XViewPane>(view)->getVisibleRange();
    auto range = active;
    const window_ref active_window = pane_count(view) > 1 ? grid_window(view) : window;
    if (!active_window.is() || active_window == window)
        return range;
    const auto panes = as<css::container::XIndexAccess>(view);
    for (sal_Int32 i = 0; i < panes->getCount(); ++i) {
        const auto other = as<css::sheet::XViewPane>(panes->getByIndex(i))->getVisibleRange();
        if (window->getPosSize().X != active_window->getPosSize().X &&
            (other.StartColumn != active.StartColumn || other.EndColumn != active.EndColumn)) {
            range.StartColumn = other.StartColumn;
            range.EndColumn = other.EndColumn;
        }
        if (window->getPosSize().Y != active_window->getPosSize().Y &&
            (other.StartRow != active.StartRow || other.EndRow != active.EndRow)) {
            range.StartRow = other.StartRow;
            range.EndRow = other.EndRow;
        }
    }
    return range;
}

} // namespace

sheet_ref active_sheet(const controller_ref& view) {
    const auto sheets = maybe<css::sheet::XSpreadsheetView>(view);
    return sheets.is() ? sheets->getActiveSheet() : sheet_ref();
}

void show_sheet(const model_ref& model, const sheet_ref& sheet) {
    if (const auto view = maybe<css::sheet::XSpreadsheetView>(model->getCurrentController()); view.is())
        view->setActiveSheet(sheet);
}

int pane_count(const controller_ref& view) {
    return as<css::container::XIndexAccess>(view)->getCount();
}

std::vector<window_ref> view_windows(const controller_ref& view) {
    std::vector<window_ref> windows;
    for (const window_ref& child : children_of(as<css::frame::XController2>(view)->getComponentWindow()))
        for (const window_ref& grandchild : children_of(child))
            windows.push_back(grandchild);
    return windows;
}

window_ref grid_window(const controller_ref& view) {
    const auto active = get<css::awt::Rectangle>(view, "VisibleAreaOnScreen");
    std::vector<window_ref> found = view_windows(view);
    std::erase_if(found, [&](const window_ref& window) {
        const auto shown = maybe<css::awt::XWindow2>(window);
        return !shown.is() || !shown->isVisible() || window->getPosSize().Width != active.Width ||
               window->getPosSize().Height != active.Height;
    });
    return found.size() == 1 ? found.front() : window_ref();
}

void repaint(const controller_ref& view, const window_ref& grid, const rect& pixels) {
    // The grid itself would take the rectangle for hundredths of a millimetre; its parent counts pixels.
    const auto place = grid->getPosSize();
    const css::awt::Rectangle area(place.X + pixels.x, place.Y + pixels.y, pixels.width, pixels.height);
    for (const window_ref& parent : children_of(as<css::frame::XController2>(view)->getComponentWindow()))
        if (const auto children = children_of(parent);
            !pixels.empty() && std::count(children.begin(), children.end(), grid) > 0)
            as<css::awt::XWindowPeer>(parent)->invalidateRect(area, css::awt::InvalidateStyle::CHILDREN |
                                                                        css::awt::InvalidateStyle::UPDATE);
}

void scroll_back_to(const controller_ref& view, std::int64_t column) {
    const auto pane = as<css::sheet::XViewPane>(view);
    sal_Int32 good = pane->getFirstVisibleColumn();
    for (sal_Int32 lowest = 0; lowest < good;) {
        const sal_Int32 middle = (lowest + good) / 2;
        pane->setFirstVisibleColumn(middle);
        if (pane->getVisibleRange().EndColumn >= column)
            good = middle;
        else
            lowest = middle + 1;
    }
    pane->setFirstVisibleColumn(good);
}

point room_in(const controller_ref& view) {
    const auto area = get<css::awt::Rectangle>(view, "VisibleAreaOnScreen");
    const double scale = 15 * pixels_per_twip(view);
    return {std::lround(area.Width / scale), std::lround(area.Height / scale)};
}

int axis::start_of(std::int64_t index) const {
    return starts[std::clamp<std::int64_t>(index - first, 0, std::ssize(starts) - 1)];
}

std::int64_t axis::index_at(int pixel) const {
    const auto after = std::upper_bound(starts.begin(), starts.end() - 1, std::max(pixel, 0));
    return first + (after - starts.begin()) - 1;
}

point pane_geometry::cell_at(point pixel) const {
    return {columns.index_at(right_to_left ? size.x - 1 - pixel.x : pixel.x), rows.index_at(pixel.y)};
}

rect pane_geometry::pixels_of(const rect& cells) const {
    const point corner{columns.start_of(cells.x), rows.start_of(cells.y)};
    return intersection({corner.x - 1, corner.y - 1, columns.start_of(cells.right()) - corner.x,
                         rows.start_of(cells.bottom()) - corner.y},
                        {0, 0, size.x, size.y});
}

std::optional<pane_geometry> measure_pane(const controller_ref& view, const window_ref& window) {
    const sheet_ref sheet = active_sheet(view);
    if (!sheet.is() || !window.is())
        return std::nullopt;
    const auto table = table_in(window);
    if (!table.is())
        return std::nullopt;
    const auto visible = visible_in(view, window);
    const rect whole = area_of(sheet);
    const point size{window->getPosSize().Width, window->getPosSize().Height};
    const bool mirrored = get<sal_Int16>(sheet, "TableLayout") != 0;

    auto columns =
        measure_axis(visible.StartColumn, std::min<std::int64_t>(visible.EndColumn + 1, whole.width - 1),
                     [&](sal_Int32 column) {
                         const auto box = bounds_of(table, column, visible.StartRow);
                         const int start = mirrored ? size.x - box.X - box.Width : box.X;
                         return std::pair{start, start + box.Width};
                     });
    auto rows = measure_axis(visible.StartRow, std::min<std::int64_t>(visible.EndRow + 1, whole.height - 1),
                             [&](sal_Int32 row) {
                                 const auto box = bounds_of(table, visible.StartColumn, row);
                                 return std::pair{box.Y, box.Y + box.Height};
                             });
    if (!columns || !rows)
        return std::nullopt;
    // Bounds are clipped to the window, but the last line goes on past it.
    for (auto [lines, room] : {std::pair{&*columns, size.x}, {&*rows, size.y}})
        if (lines->starts.back() >= room)
            ++lines->starts.back();
    return pane_geometry{std::move(*columns), std::move(*rows), size, mirrored};
}

std::vector<std::int64_t> view_signature(const controller_ref& view) {
    const auto visible = as<css::sheet::XViewPane>(view)->getVisibleRange();
    const auto area = get<css::awt::Rectangle>(view, "VisibleAreaOnScreen");
    const sheet_ref sheet = active_sheet(view);
    const auto size = get<css::awt::Size>(range_at(sheet, area_of(visible)), "Size");
    return {get<sal_Int16>(sheet, "TableLayout"),
            size.Width,
            size.Height,
            visible.Sheet,
            visible.StartColumn,
            visible.StartRow,
            visible.EndColumn,
            visible.EndRow,
            area.Width,
            area.Height,
            pane_count(view),
            get<sal_Int16>(view, "ZoomValue")};
}

} // namespace calclife::calc
