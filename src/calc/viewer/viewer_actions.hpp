#pragma once

// What the viewer's buttons and keys do.

#include "calc/viewer/viewer_state.hpp"

#include <com/sun/star/awt/KeyEvent.hpp>

namespace calclife::calc {

struct viewer_button {
    std::vector<message> labels;
    message tip;
    /// The characters that do the same, and the code of one more key or 0.
    std::u16string_view characters;
    sal_Int16 key = 0;
    std::function<void(viewer_state&)> run;
    std::string_view icon;
    /// For a button with several labels, which one it has. For a toggle, 1 if it is on.
    std::function<int(const viewer_state&)> state;

    bool toggles() const { return state && labels.size() == 1; }
};

/// In groups, from left to right.
const std::vector<std::vector<viewer_button>>& viewer_buttons();

void press_key(viewer_state& viewer, const css::awt::KeyEvent& key);

} // namespace calclife::calc
