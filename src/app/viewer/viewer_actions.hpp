#pragma once

// What the viewer's buttons and keys do.

#include "app/input/gestures.hpp"
#include "app/viewer/viewer_state.hpp"

namespace calclife::app {

/// The sets of buttons that the viewer can show. The keys of the others still work.
namespace button_set {
constexpr unsigned usual = 1;
/// The one row of Full Screen.
constexpr unsigned for_a_class = 2;
constexpr unsigned selecting = 4;
constexpr unsigned in_a_window = usual | selecting;
} // namespace button_set

unsigned button_set_of(const viewer_state& viewer);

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
    unsigned sets = button_set::in_a_window | button_set::for_a_class;

    bool toggles() const { return state && labels.size() == 1; }
};

/// In groups, from left to right.
const std::vector<std::vector<viewer_button>>& viewer_buttons();

void press_key(viewer_state& viewer, const key_press& pressed);

} // namespace calclife::app
