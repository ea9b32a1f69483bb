#pragma once

// What the viewer's buttons and keys do.

#include "app/input/gestures.hpp"
#include "app/viewer/viewer_state.hpp"

namespace calclife::app {

struct viewer_button {
    std::vector<message> labels;
    message tip;
    /// The characters that do the same, and perhaps one more key.
    std::u16string_view characters;
    key named = key::other;
    std::function<void(viewer_state&)> run;
    std::string_view icon;
    /// For a button with several labels, which one it has. For a toggle, 1 if it is on.
    std::function<int(const viewer_state&)> state;
    /// Whether it is in the one row that Full Screen keeps. The others still have their keys there.
    bool for_the_class = true;

    bool toggles() const { return state && labels.size() == 1; }
};

/// In groups, from left to right.
const std::vector<std::vector<viewer_button>>& viewer_buttons();

void press_key(viewer_state& viewer, const key_press& pressed);

} // namespace calclife::app
