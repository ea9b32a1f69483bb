#include "calc/view/universe_panes.hpp"

#include "calc/view/fill_offset.hpp"

#include <algorithm>
#include <utility>

namespace calclife::calc {

namespace {

/// A script can change a style or a width without any sign of it. Measuring a pane costs about a frame.
constexpr seconds look_interval{2};
constexpr seconds measure_interval{30};

std::vector<rect> formula_pixels(const sheet_ref& sheet, const pane_geometry& pane) {
    constexpr std::size_t most = 12;
    std::vector<rect> parts;
    for (const rect& block : formula_blocks(range_at(sheet, pane.in_sight()))) {
        const rect pixels = pane.pixels_of(merged_area(range_at(sheet, block)));
        if (parts.size() < most)
            parts.push_back(pixels);
        else
            parts.back() = enclosing(parts.back(), pixels);
    }
    return parts;
}

} // namespace

bool universe_panes::update(const model_ref& model, const sheet_ref& sheet, int layout_version, seconds now) {
    std::list<shown_view> found;
    for (const controller_ref& view : views_of(model)) {
        if (const sheet_ref active = active_sheet(view);
            !active.is() || sheet_index(active) != sheet_index(sheet))
            continue;
        const auto known = std::find_if(views_.begin(), views_.end(),
                                        [&](const shown_view& one) { return one.view == view; });
        shown_view& shown =
            found.emplace_back(known == views_.end() ? shown_view{view} : std::exchange(*known, {}));
        auto signature = view_signature(view);
        signature.push_back(layout_version);
        if (signature == shown.signature && now - shown.looked_at < look_interval)
            continue;
        shown.looked_at = now;
        if (signature != shown.signature || now >= shown.measure_at) {
            // A view that has just changed may not have settled.
            shown.measure_at = now + (signature == shown.signature ? measure_interval : look_interval);
            shown.signature = std::move(signature);
            measure(shown);
        }
        for (pane& one : shown.panes) {
            one.formulas = formula_pixels(sheet, one.geometry);
            one.how.reset();
            one.picture_current = false;
        }
    }
    views_ = std::move(found);
    return std::none_of(views_.begin(), views_.end(),
                        [](const shown_view& one) { return one.panes.empty(); });
}

/// A pane keeps its pictures for as long as it keeps its window, or they would flicker.
void universe_panes::measure(shown_view& shown) {
    std::vector<pane> old = std::exchange(shown.panes, {});
    for (pane_geometry& geometry : measure_panes(shown.view)) {
        const auto same = std::find_if(
            old.begin(), old.end(), [&](const pane& one) { return one.geometry.window == geometry.window; });
        shown.panes.push_back(same == old.end() ? pane{shown.view} : std::exchange(*same, {}));
        shown.panes.back().geometry = std::move(geometry);
    }
}

void universe_panes::for_each(const std::function<void(pane&)>& visit) {
    for (shown_view& shown : views_)
        for (pane& one : shown.panes)
            visit(one);
}

bool universe_panes::draw(const office& host, pane& where, const range_ref& cells, const grid& content,
                          const overlay::decoration& on_top, const grid& fates) {
    // It is the same throughout one office, so the last that was seen stands where the screen does not tell.
    static int fill_offset = 1;
    if (!where.how && !where.picture)
        fill_offset = find_fill_offset(where.view, where.geometry, area_of(cells)).value_or(fill_offset);
    if (!where.how)
        where.how = raster_of(host, where.view, where.geometry, cells, fill_offset);
    if (const std::optional<placed_raster>& placed = *where.how; !placed || placed->pixels.empty()) {
        where.picture.reset();
    } else {
        if (!where.picture)
            where.picture = std::make_unique<overlay>(host, where.geometry.window);
        where.picture->show(placed->pixels, content, placed->how, on_top, fates);
    }
    where.picture_current = where.how->has_value();
    return where.picture_current;
}

void universe_panes::forget(const controller_ref& view) {
    std::erase_if(views_, [&](const shown_view& one) { return one.view == view; });
}

} // namespace calclife::calc
