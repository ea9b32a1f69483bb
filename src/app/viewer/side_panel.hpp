#pragma once

// The part of the viewer beside the cells: a slider for each parameter, over the chart. `size` is its own, in
// pixels.

#include "app/viewer/viewer_state.hpp"

namespace calclife::app {

sketch side_panel_of(const viewer_state& viewer, point size);

void press_side_panel(viewer_state& viewer, point size, point pixel);
/// `held` tells whether a button is down. Once none is, the slider is let go.
void move_over_side_panel(viewer_state& viewer, point size, point pixel, bool held);

} // namespace calclife::app
