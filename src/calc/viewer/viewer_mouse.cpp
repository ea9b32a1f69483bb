#include "calc/viewer/viewer_mouse.hpp"

#include "calc/document/floating.hpp"
#include "calc/input/gestures.hpp"

#include <com/sun/star/awt/MouseButton.hpp>

#include <utility>

namespace calclife::calc {

void viewer_mouse::press(viewer_state& viewer, const css::awt::MouseEvent& event, point pixel) {
    if (event.PopupTrigger != 0)
        return; // A right click is reported a second time as this, with the left button.
    release();
    viewer.pointer = pixel;
    const point cell = viewer.eye.cell_at(pixel);
    const bool plain = event.Buttons == css::awt::MouseButton::LEFT && event.Modifiers == 0;
    if (plain && viewer.universe->floating) {
        land_floating(viewer.book, *viewer.universe, viewer.floating());
    } else if (plain && viewer.can_draw() && viewer.session().space().contains(cell)) {
        viewer.act([&](universe_session& session) {
            gesture_ = stroke{session.toggle(cell - session.now().corner, viewer.universe->draw_state), cell};
        });
    } else {
        if (plain && event.ClickCount % 2 == 0)
            viewer.zoom(true);
        gesture_ = drag{pixel};
    }
}

void viewer_mouse::move(viewer_state& viewer, const css::awt::MouseEvent& event, point pixel) {
    viewer.pointer = pixel;
    if (event.Buttons == 0)
        release();
    if (auto* held = std::get_if<drag>(&gesture_); held != nullptr && held->last_pixel != pixel)
        viewer.pan(pixel - std::exchange(held->last_pixel, pixel));
    auto* drawn = std::get_if<stroke>(&gesture_);
    const point cell = viewer.eye.cell_at(pixel);
    if (drawn == nullptr || cell == drawn->last_cell)
        return;
    // If the view has jumped under the pointer, the way from the last cell was never drawn by hand.
    if (!viewer.can_draw() || !viewer.eye.dots_in_sight().contains(drawn->last_cell))
        return release();
    std::vector<point> cells = line_between(std::exchange(drawn->last_cell, cell), cell);
    viewer.act([&, draw_state = drawn->draw_state](universe_session& session) {
        for (point& one : cells)
            one = one - session.now().corner;
        session.draw(cells, draw_state);
    });
}

} // namespace calclife::calc
