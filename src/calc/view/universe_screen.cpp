#include "calc/view/universe_screen.hpp"

#include "calc/document/workbook.hpp"
#include "calc/view/cell_raster.hpp"

#include <algorithm>
#include <utility>

namespace calclife::calc {

namespace {

/// A script can change a style or a width without any sign of it. Measuring a pane costs several frames.
constexpr seconds look_interval{2};
constexpr seconds measure_interval{30};
/// Painting the panel costs as much as a few thousand cells.
constexpr seconds panel_interval{0.1};
/// How often formulas in sight are repainted during a run.
constexpr seconds formulas_interval{0.18};

/// The pixels of the formulas in sight, which may depend on the universe, in a few rectangles.
std::vector<rect> formula_pixels(const sheet_ref& sheet, const pane_geometry& pane) {
    constexpr std::size_t most = 12;
    const rect in_sight{pane.columns.first, pane.rows.first, std::ssize(pane.columns.starts) - 1,
                        std::ssize(pane.rows.starts) - 1};
    std::vector<rect> parts;
    for (const rect& block : formula_blocks(range_at(sheet, in_sight))) {
        const rect pixels = pane.pixels_of(merged_area(range_at(sheet, block)));
        if (parts.size() < most)
            parts.push_back(pixels);
        else
            parts.back() = enclosing(parts.back(), pixels);
    }
    return parts;
}

} // namespace

bool universe_screen::survey() {
    if (book_.host().headless() || !sheet_.cells().is())
        return false;
    std::vector<surface> found;
    for (const controller_ref& view : views_of(book_.model())) {
        const sheet_ref shown = active_sheet(view);
        if (!shown.is() || sheet_index(shown) != sheet_index(sheet_.sheet()))
            continue;
        const auto known = std::find_if(surfaces_.begin(), surfaces_.end(),
                                        [&](const surface& s) { return s.view == view; });
        surface& one = found.emplace_back(known == surfaces_.end() ? surface{view} : std::move(*known));
        auto signature = view_signature(view);
        signature.push_back(book_.paint().layout_version());
        const seconds now = book_.clock().now();
        if (signature == one.signature && now - one.looked_at < look_interval)
            continue;
        one.looked_at = now;
        if (signature != one.signature || !one.pane || now >= one.measure_at) {
            // A view that has just changed may not have settled.
            one.measure_at = now + (signature == one.signature ? measure_interval : look_interval);
            one.signature = std::move(signature);
            one.window = pane_count(view) == 1 ? grid_window(view) : window_ref();
            one.pane = measure_pane(view, one.window);
            if (one.pane && one.pane->right_to_left)
                one.pane.reset();
        }
        if (one.pane)
            one.formulas = formula_pixels(shown, *one.pane);
        one.how.reset();
        one.picture_current = false;
    }
    surfaces_ = std::move(found);
    return std::all_of(surfaces_.begin(), surfaces_.end(),
                       [](const surface& one) { return one.pane.has_value(); });
}

void universe_screen::begin_writing() {
    book_.paint().begin_writing();
}

std::optional<seconds> universe_screen::patience() {
    // Without a display Calc would still paint, and so keep scripts waiting.
    if (animating_ && book_.host().headless())
        return seconds(10);
    if (!animating_ || !survey())
        return std::nullopt;
    // Another window may show formulas over the counters, which only Calc can repaint.
    if (surfaces_.size() < views_of(book_.model()).size())
        return formulas_interval;
    // Calc keeps a list of what it has put off, which scattered writes make long.
    return seconds(covered_ ? 60 : 10);
}

void universe_screen::end_writing(const std::vector<rect>& changed, bool fleeting) {
    std::optional<seconds> wait;
    logging_failure([&] { wait = patience(); });
    stale_panel_ = enclosing(stale_panel_, sheet_.take_written_panel());
    rect panel;
    if (!fleeting || book_.clock().now() - panel_painted_at_ >= panel_interval) {
        panel = std::exchange(stale_panel_, {});
        panel_painted_at_ = book_.clock().now();
    }
    const bool put_off = book_.paint().end_writing(wait);
    if (!animating_)
        return;
    logging_failure([&] {
        const bool formulas = book_.clock().now() - formulas_painted_at_ >= formulas_interval;
        if (formulas)
            formulas_painted_at_ = book_.clock().now();
        for (const surface& one : surfaces_) {
            if (put_off)
                repaint_frame(one, changed, panel, formulas);
            else if (const window_ref window = grid_window(one.view); window.is())
                repaint(one.view, window, {0, 0, 1, 1}); // Now, so that the presenter sees what it costs.
        }
    });
}

/// Each part by itself: Calc would paint the rectangle around them all.
void universe_screen::repaint_frame(const surface& one, const std::vector<rect>& changed, const rect& panel,
                                    bool formulas) {
    const rect area = area_of(sheet_.cells());
    const point size = one.pane->size;
    std::vector<rect> parts{one.pane->pixels_of(panel)};
    for (const rect& part : covered_ ? std::vector<rect>() : changed)
        parts.push_back(one.pane->pixels_of(part.moved(area.corner())));
    if (formulas)
        parts.insert(parts.end(), one.formulas.begin(), one.formulas.end());
    // A little more, for Calc leaves out a cell that starts just past the rectangle yet fills its last pixel.
    for (const rect& part : parts)
        if (!part.empty())
            repaint(one.view, one.window,
                    intersection({part.x, part.y, part.width + 2, part.height + 2}, {0, 0, size.x, size.y}));
}

void universe_screen::set_animating(bool animating) {
    if (animating == animating_)
        return;
    animating_ = animating;
    book_.paint().add_animation(animating ? 1 : -1);
    if (!animating && !covered_)
        surfaces_.clear();
}

bool universe_screen::show_picture(const grid& cells) {
    if (!book_.picture_allowed() || !survey() || !book_.has_window())
        return false;
    for (surface& one : surfaces_) {
        if (!one.how)
            one.how = raster_of(book_.host(), one.view, *one.pane, sheet_.cells());
        if (!*one.how)
            return false;
    }
    const bool same_cells = cells == pictured_;
    for (surface& one : surfaces_) {
        const rect pixels = one.pane->pixels_of(area_of(sheet_.cells()));
        if (pixels.empty() || (one.picture && one.picture->parent() != one.window))
            one.picture.reset();
        if (pixels.empty() || (same_cells && one.picture_current))
            continue;
        if (!one.picture)
            one.picture = std::make_unique<overlay>(book_.host(), one.window);
        one.picture->show(pixels, render_bmp(cells, **one.how));
        one.picture_current = true;
    }
    pictured_ = cells;
    covered_ = true;
    return true;
}

void universe_screen::hide_picture() {
    for (surface& one : surfaces_)
        one.picture.reset();
    pictured_ = {};
    covered_ = false;
}

void universe_screen::forget(const controller_ref& view) {
    std::erase_if(surfaces_, [&](const surface& one) { return one.view == view; });
}

} // namespace calclife::calc
