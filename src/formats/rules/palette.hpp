#pragma once

#include "engine/rule.hpp"

namespace calclife {

/// The colours that have names. Each is clearly darker than the one before, so that they can be told apart in
/// greyscale and by colour-blind readers.
namespace standard {
constexpr colour white = 0xF7F9FC;
constexpr colour yellow = 0xFFD21F;
constexpr colour pink = 0xF5B0C2;
constexpr colour orange = 0xFB9530;
constexpr colour green = 0x2BB07E;
constexpr colour grey = 0x828A95;
constexpr colour red = 0xD7382F;
constexpr colour purple = 0x8D41AE;
constexpr colour brown = 0x6F4419;
constexpr colour blue = 0x10349A;
constexpr colour black = 0x22262C;
} // namespace standard

/// The default colour of a state from 0 to 255: the rule's own if it has one, and otherwise one that no
/// other state gets. A rule with colours of its own is drawn on a dark ground, as in Golly.
colour state_colour(const rule_spec& rule, int value);
/// The same for every value that a cell can have.
std::vector<colour> default_palette(const rule_spec& rule);

/// The name that the rule gives to a state, or else "State" and its number.
message state_label(const rule_spec& rule, int value);

/// True if black can be read on it better than white.
constexpr bool is_light(colour fill) {
    return 3 * (fill >> 16U) + 6 * (fill >> 8U & 0xffU) + (fill & 0xffU) > 1300;
}

} // namespace calclife
