#pragma once

// What the mouse and the keys mean, alike in the sheet and in the viewer.

#include "core/system/system.hpp"
#include "session/commands/building.hpp"

namespace calclife::app {

enum class key { other, space, escape, home, page_up, page_down, left, right, up, down, f11, erase, enter };

struct key_press {
    key named = key::other;
    /// What it would type, or 0.
    char16_t character = 0;
    /// The letter on the key in lower case, whatever is held with it, or 0.
    char letter = 0;
    bool shift = false;
    /// Ctrl or, on a Mac, Command.
    bool command = false;
    bool alt = false;
    /// The Control key of a Mac.
    bool mac_control = false;
};

/// The cells from just after `from` up to `to`, with no gap.
std::vector<point> line_between(point from, point to);

/// True if Ctrl, Alt or Command is held, other than to type a character.
bool is_shortcut(const key_press& pressed, system::family on = system::this_family());
/// The way that an arrow key points, as a step of one cell.
std::optional<point> way_of(const key_press& pressed);
/// What a key does to a floating pattern, if anything.
std::optional<floating_pattern::change> change_for(const key_press& pressed);

} // namespace calclife::app
