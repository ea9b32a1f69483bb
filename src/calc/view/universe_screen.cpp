#include "calc/view/universe_screen.hpp"

#include "calc/document/workbook.hpp"
#include "calc/view/cell_raster.hpp"

#include <algorithm>

namespace calclife::calc {

namespace {

/// A script can change a style or a width without any sign of it.
constexpr seconds measure_interval{2};
/// How often formulas around the universe are repainted during a run.
constexpr seconds surroundings_interval{0.18};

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

std::optional<seconds> universe_screen::patience() {
    // Without a display Calc would still paint, and so keep scripts waiting.
    if (animating_ && book_.host().headless())
        return seconds(10);
    if (!animating_ || !survey())
        return std::nullopt;
    // Another window may show formulas over the counters, which only Calc can repaint.
    if (surfaces_.size() < views_of(book_.model()).size())
        return surroundings_interval;
    // Calc keeps a list of what it has put off, which scattered writes make long.
    return seconds(covered_ ? 60 : 2);
}

void universe_screen::end_writing(const std::vector<rect>& changed) {
    std::optional<seconds> wait;
    logging_failure([&] { wait = patience(); });
    const bool put_off = book_.paint().end_writing(wait);
    if (!animating_)
        return;
    logging_failure([&] {
        const bool surroundings = book_.clock().now() - surroundings_painted_at_ >= surroundings_interval;
        if (surroundings)
            surroundings_painted_at_ = book_.clock().now();
        for (const surface& one : surfaces_) {
            if (put_off)
                repaint_frame(one, changed, surroundings);
            else if (const window_ref window = grid_window(one.view); window.is())
                repaint(one.view, window, {0, 0, 1, 1}); // Now, so that the presenter sees what it costs.
        }
    });
}

/// Each part by itself: Calc would paint the rectangle around them all.
void universe_screen::repaint_frame(const surface& one, const std::vector<rect>& changed, bool surroundings) {
    const rect area = area_of(sheet_.cells());
    const rect cells = one.pane->pixels_of(area);
    const rect panel = one.pane->pixels_of(sheet_.panel_area());
    const point size = one.pane->size;
    std::vector<rect> parts;
    for (const rect& part : covered_ ? std::vector<rect>() : changed)
        parts.push_back(one.pane->pixels_of(part.moved(area.corner())));
    if (surroundings)
        parts.insert(parts.end(), {{0, 0, size.x, cells.y},
                                   {0, cells.y, cells.x, cells.height},
                                   {cells.right(), cells.y, size.x - cells.right(), cells.height},
                                   {0, cells.bottom(), size.x, size.y - cells.bottom()}});
    else
        parts.push_back({panel.x, 0, panel.width, size.y});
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
