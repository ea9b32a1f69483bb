#include "calc/view/panes.hpp"

#include "calc/office/dispatching.hpp"

#include <com/sun/star/awt/InvalidateStyle.hpp>
#include <com/sun/star/awt/Rectangle.hpp>
#include <com/sun/star/awt/Size.hpp>
#include <com/sun/star/awt/XDevice.hpp>
#include <com/sun/star/awt/XVclContainer.hpp>
#include <com/sun/star/awt/XWindow2.hpp>
#include <com/sun/star/awt/XWindowPeer.hpp>
#include <com/sun/star/container/XIndexAccess.hpp>
#include <com/sun/star/frame/XFrame.hpp>
#include <com/sun/star/frame/XModel2.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/sheet/XViewPane.hpp>
#include <com/sun/star/view/XSelectionSupplier.hpp>

#include <algorithm>
#include <cmath>

namespace calclife::calc {

namespace {

std::vector<window_ref> children_of(const window_ref& window) {
    const auto container = maybe<css::awt::XVclContainer>(window);
    if (!container.is())
        return {};
    const auto children = container->getWindows();
    return {children.begin(), children.end()};
}

std::vector<window_ref> outer_windows(const controller_ref& view) {
    const frame_ref frame = view->getFrame();
    return children_of(frame.is() ? frame->getComponentWindow() : window_ref());
}

} // namespace

std::vector<controller_ref> views_of(const model_ref& model) {
    std::vector<controller_ref> views;
    for (const auto all = as<css::frame::XModel2>(model)->getControllers(); all->hasMoreElements();)
        views.push_back(as<css::frame::XController>(all->nextElement()));
    return views;
}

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

std::vector<rect> visible_ranges(const controller_ref& view) {
    const auto panes = as<css::container::XIndexAccess>(view);
    std::vector<rect> ranges(panes->getCount());
    for (sal_Int32 i = 0; i < std::ssize(ranges); ++i)
        ranges[i] = area_of(as<css::sheet::XViewPane>(panes->getByIndex(i))->getVisibleRange());
    return ranges;
}

std::vector<window_ref> view_windows(const controller_ref& view) {
    std::vector<window_ref> windows;
    for (const window_ref& outer : outer_windows(view))
        for (const window_ref& inner : children_of(outer))
            windows.push_back(inner);
    return windows;
}

std::vector<window_ref> shown_windows(const controller_ref& view) {
    std::vector<window_ref> windows = view_windows(view);
    std::erase_if(windows, [](const window_ref& window) {
        const auto shown = maybe<css::awt::XWindow2>(window);
        return !shown.is() || !shown->isVisible();
    });
    const auto size = [](const window_ref& window) {
        const rect place = place_of(window);
        return place.width * place.height;
    };
    std::stable_sort(windows.begin(), windows.end(),
                     [&](const window_ref& a, const window_ref& b) { return size(a) > size(b); });
    return windows;
}

window_ref grid_window(const controller_ref& view) {
    const std::vector<window_ref> windows = shown_windows(view);
    return windows.empty() ? window_ref() : windows.front();
}

window_ref parent_of(const controller_ref& view, const window_ref& window) {
    for (const window_ref& outer : outer_windows(view))
        if (const auto inner = children_of(outer); std::count(inner.begin(), inner.end(), window) > 0)
            return outer;
    return {};
}

rect place_of(const window_ref& window) {
    const auto place = window->getPosSize();
    return {place.X, place.Y, place.Width, place.Height};
}

void repaint(const controller_ref& view, const window_ref& pane, const rect& pixels) {
    // The pane itself would take the rectangle for hundredths of a millimetre; its parent counts pixels.
    const rect area = pixels.moved(place_of(pane).corner());
    if (!pixels.empty())
        as<css::awt::XWindowPeer>(parent_of(view, pane))
            ->invalidateRect(css::awt::Rectangle(area.x, area.y, area.width, area.height),
                             css::awt::InvalidateStyle::CHILDREN | css::awt::InvalidateStyle::UPDATE);
}

std::optional<point> room_in(const controller_ref& view) {
    const window_ref window = grid_window(view);
    if (!window.is())
        return std::nullopt;
    constexpr double pixels_a_metre_at_96_dpi = 3780;
    const double scale = as<css::awt::XDevice>(window)->getInfo().PixelPerMeterX / pixels_a_metre_at_96_dpi *
                         get<sal_Int16>(view, "ZoomValue") / 100;
    const rect place = place_of(window);
    return point{std::lround(place.width / scale), std::lround(place.height / scale)};
}

bool editing_cell(const office& host, const controller_ref& view) {
    return command_enabled(host, view->getFrame(), ".uno:InsertMode");
}

void finish_editing(const office& host, const controller_ref& view) {
    if (editing_cell(host, view))
        dispatch(host, view->getFrame(), ".uno:AcceptFormula", {{"SynchronMode", true}});
}

void deselect(const model_ref& model, const controller_ref& view) {
    as<css::view::XSelectionSupplier>(view)->select(
        Any(as<css::lang::XMultiServiceFactory>(model)->createInstance(
            to_uno("com.sun.star.sheet.SheetCellRanges"))));
}

void move_cursor(const model_ref& model, const controller_ref& view, const range_ref& cell) {
    as<css::view::XSelectionSupplier>(view)->select(Any(cell));
    deselect(model, view);
}

range_ref selected_range(const controller_ref& view) {
    return maybe<css::table::XCellRange>(as<css::view::XSelectionSupplier>(view)->getSelection());
}

rect selected_area(const controller_ref& view) {
    const range_ref selection = selected_range(view);
    return selection.is() ? area_of(selection) : rect{};
}

bool has_window(const model_ref& model) {
    const auto views = views_of(model);
    return std::any_of(views.begin(), views.end(), [](const controller_ref& view) {
        return active_sheet(view).is() &&
               as<css::awt::XWindow2>(view->getFrame()->getContainerWindow())->isVisible();
    });
}

bool zoom_to_show(const office& host, const controller_ref& view, point cell) {
    constexpr int least_readable = 60;
    const std::optional<point> room = room_in(view);
    if (!room)
        return true;
    const std::int64_t first = visible_ranges(view).front().x;
    if (cell.x < first)
        return false;
    const std::int64_t needed =
        get<css::awt::Size>(range_at(active_sheet(view), {first, 0, cell.x + 1 - first, 1}), "Size").Width *
        96 / 2540;
    const auto zoom = static_cast<sal_Int16>(
        std::clamp<std::int64_t>(100 * room->x / std::max<std::int64_t>(needed, 1), 20, 400));
    if (zoom >= get<sal_Int16>(view, "ZoomValue"))
        return true;
    if (zoom < least_readable)
        return false;
    // Calc would also make it the zoom of every new document.
    const object settings = host.create("com.sun.star.sheet.GlobalSheetSettings");
    const auto usual = get<sal_Int16>(settings, "Scale");
    set(view, {{"ZoomValue", zoom}});
    set(settings, {{"Scale", usual}});
    return true;
}

} // namespace calclife::calc
