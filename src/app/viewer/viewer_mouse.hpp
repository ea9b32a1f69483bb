#pragma once

#include "app/viewer/viewer_state.hpp"

namespace calclife::app {

struct mouse_press {
    point pixel;
    /// It is the left button, with no key held.
    bool plain = true;
    bool double_click = false;
    bool right = false;
    /// It is the left button, with Ctrl.
    bool selects = false;
};

/// What the mouse does over the viewer's cells: it lands a floating pattern, draws, selects, pans, or asks
/// about a cell.
class viewer_mouse {
public:
    void press(viewer_state& viewer, const mouse_press& pressed);
    /// `held` tells whether any button is down.
    void move(viewer_state& viewer, point pixel, bool held);
    void release(viewer_state& viewer);

private:
    struct stroke {
        state draw_state = 0;
        point last_cell;
    };
    struct drag {
        point last_pixel;
        /// Where the right button was pressed, until it has been moved by more than a shaking hand would.
        std::optional<point> asking_at;
    };

    struct frame {
        point first_pixel;
        rect first_dot;
    };
    std::variant<std::monostate, stroke, drag, frame> gesture_;
};

} // namespace calclife::app
