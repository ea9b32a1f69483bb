#include "calc/document/header_hider.hpp"

#include <com/sun/star/table/XColumnRowRange.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

namespace {

/// The digits of a header need this height.
constexpr int least_pixels = 14;

bool cells_too_small(bound_universe& universe, const controller_ref& view) {
    if (!universe.sheet.cells().is())
        return false;
    const auto rows = as<css::table::XColumnRowRange>(universe.sheet.cells())->getRows();
    return get<sal_Int32>(rows->getByIndex(0), "Height") * 96 / 2540 * get<sal_Int16>(view, "ZoomValue") <
           100 * least_pixels;
}

} // namespace

bool header_hider::show_headers(const frame_ref& frame, bool shown) const {
    const controller_ref view = frame.is() ? frame->getController() : controller_ref();
    if (!active_sheet(view).is() || get<bool>(view, "HasColumnRowHeaders") == shown)
        return false;
    // Setting the property would mark the document as modified.
    dispatch(book_.host(), frame, ".uno:ViewRowColumnHeaders", {{"SynchronMode", true}});
    book_.paint().distrust_layout();
    return get<bool>(view, "HasColumnRowHeaders") == shown;
}

void header_hider::update(const universe_registry& universes) {
    std::erase_if(windows_, [](const window& one) { return !frame_ref(one.frame).is(); });
    if (book_.host().headless())
        return;
    for (const controller_ref& view : views_of(book_.model())) {
        const frame_ref frame = view->getFrame();
        if (!frame.is() || !active_sheet(view).is())
            continue;
        auto known =
            std::ranges::find(windows_, frame, [](const window& one) { return frame_ref(one.frame); });
        if (known == windows_.end())
            known = windows_.insert(known, {frame});
        const auto universe = universes.find(active_sheet(view));
        if (std::exchange(known->universe, universe.get()) == universe.get())
            continue;
        if (universe && cells_too_small(*universe, view))
            known->hidden = show_headers(frame, false) || known->hidden;
        else if (std::exchange(known->hidden, false))
            show_headers(frame, true);
    }
}

void header_hider::give_back() {
    for (window& one : windows_)
        one.hidden = one.hidden && show_headers(one.frame, true);
}

void header_hider::hide_again() {
    for (const window& one : windows_)
        if (one.hidden)
            show_headers(one.frame, false);
}

bool header_hider::hides_in(const controller_ref& view) const {
    return std::ranges::any_of(
        windows_, [&](const window& one) { return one.hidden && frame_ref(one.frame) == view->getFrame(); });
}

} // namespace calclife::calc
