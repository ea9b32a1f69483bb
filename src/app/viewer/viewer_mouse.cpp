#include "app/viewer/viewer_mouse.hpp"

#include "app/document/floating.hpp"
#include "app/input/gestures.hpp"

#include <utility>

namespace calclife::app {

namespace {

/// The cells of the dot at that pixel.
rect cells_at(const camera& eye, point pixel) {
    const std::int64_t side = std::int64_t{1} << eye.shift();
    const point dot = eye.dot_of(eye.cell_at(pixel));
    return {dot.x * side, dot.y * side, side, side};
}

} // namespace

void viewer_mouse::press(viewer_state& viewer, const mouse_press& pressed) {
    const auto [pixel, plain, double_click, right, selects] = pressed;
    gesture_ = std::monostate();
    viewer.pointer = pixel;
    const point cell = viewer.eye.cell_at(pixel);

    if (plain && viewer.universe->floating) {
        land_floating(viewer.book, *viewer.universe, viewer.floating());
    } else if (selects || (plain && viewer.selecting)) {
        viewer.universe->marked.reset();
        gesture_ = frame{pixel, cells_at(viewer.eye, pixel)};
    } else if (plain && viewer.can_draw() && viewer.session().space().contains(cell)) {
        viewer.act([&](universe_session& session) {
            gesture_ = stroke{
                session.toggle(cell - session.now().corner, viewer.universe->draw_state, viewer.variable()),
                cell};
        });
    } else {
        if (plain && double_click)
            viewer.zoom(true);
        gesture_ = drag{pixel, right ? std::optional(pixel) : std::nullopt};
    }
}

void viewer_mouse::release(viewer_state& viewer) {
    const auto ended = std::exchange(gesture_, std::monostate());
    if (const auto* dragged = std::get_if<drag>(&ended);
        dragged != nullptr && dragged->asking_at && viewer.eye.shift() == 0)
        viewer.explain(*dragged->asking_at);
    if (std::holds_alternative<frame>(ended) && viewer.universe->marked)
        viewer.book.messages().inform(
            say("selection_hint", viewer.selection().width, viewer.selection().height));
}

void viewer_mouse::move(viewer_state& viewer, point pixel, bool held) {
    viewer.pointer = pixel;
    if (!held)
        release(viewer);
    if (auto* dragged = std::get_if<drag>(&gesture_); dragged != nullptr && dragged->last_pixel != pixel) {
        if (dragged->asking_at && rect{-3, -3, 7, 7}.moved(*dragged->asking_at).contains(pixel))
            return;
        dragged->asking_at.reset();
        viewer.pan(pixel - std::exchange(dragged->last_pixel, pixel));
    }
    if (const auto* framed = std::get_if<frame>(&gesture_);
        framed != nullptr && (pixel != framed->first_pixel || viewer.universe->marked))
        mark_area(viewer.book, *viewer.universe, enclosing(framed->first_dot, cells_at(viewer.eye, pixel)));
    auto* drawn = std::get_if<stroke>(&gesture_);
    const point cell = viewer.eye.cell_at(pixel);
    if (drawn == nullptr || cell == drawn->last_cell)
        return;
    // If the view has jumped under the pointer, the way from the last cell was never drawn by hand.
    if (!viewer.can_draw() || !viewer.eye.dots_in_sight().contains(drawn->last_cell))
        return release(viewer);
    std::vector<point> cells = line_between(std::exchange(drawn->last_cell, cell), cell);
    viewer.act([&, draw_state = drawn->draw_state](universe_session& session) {
        for (point& one : cells)
            one = one - session.now().corner;
        session.draw(cells, draw_state, viewer.variable());
    });
}

} // namespace calclife::app
