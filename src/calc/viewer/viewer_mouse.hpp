#pragma once

#include "calc/viewer/viewer_state.hpp"

#include <com/sun/star/awt/MouseEvent.hpp>

namespace calclife::calc {

/// What the mouse does over the viewer's cells: it lands a floating pattern, draws, or pans.
class viewer_mouse {
public:
    void press(viewer_state& viewer, const css::awt::MouseEvent& event, point pixel);
    void move(viewer_state& viewer, const css::awt::MouseEvent& event, point pixel);
    void release() { gesture_ = std::monostate(); }

private:
    struct stroke {
        state draw_state = 0;
        point last_cell;
    };
    struct drag {
        point last_pixel;
    };

    std::variant<std::monostate, stroke, drag> gesture_;
};

} // namespace calclife::calc
