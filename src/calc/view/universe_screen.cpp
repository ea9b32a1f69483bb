#include "calc/view/universe_screen.hpp"

#include "calc/document/workbook.hpp"
#include "calc/view/cell_raster.hpp"

#include <algorithm>

namespace calclife::calc {

namespace {

/// A script can change a style or a width without any sign of it.
constexpr seconds measure_interval{2};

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
        if (signature == one.signature && book_.clock().now() - one.measured_at < measure_interval)
            continue;
        one.signature = std::move(signature);
        one.measured_at = book_.clock().now();
        one.window = pane_count(view) == 1 ? grid_window(view) : window_ref();
        one.pane = measure_pane(view, one.window);
        if (one.pane && one.pane->right_to_left)
            one.pane.reset();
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

void universe_screen::end_writing(const rect& changed) {
    bool certain = false;
    logging_failure([&] { certain = animating_ && survey(); });
    const bool put_off = book_.paint().end_writing(certain);
    if (!animating_)
        return;
    // Painting now, rather than when the office is next idle, lets the presenter see what a frame costs.
    logging_failure([&] {
        for (const surface& one : surfaces_) {
            if (!certain || !put_off) {
                if (const window_ref window = grid_window(one.view); window.is())
                    repaint(one.view, window, {0, 0, 1, 1});
                continue;
            }
            if (!covered_)
                repaint(one.view, one.window,
                        one.pane->pixels_of(changed.moved(area_of(sheet_.cells()).corner())));
            const rect panel = one.pane->pixels_of(sheet_.panel_area());
            repaint(one.view, one.window, {panel.x, 0, panel.width, one.pane->size.y});
        }
    });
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
