#pragma once

// From a pattern and a place to one of: load it, let it float, place it, give it a universe, or refuse.

#include "app/commands/command.hpp"

namespace calclife::app {

enum class landing { replace, add, new_universe };

/// Where there is no universe, the pattern gets one. If it is refused for its size, a new universe is on
/// offer.
void bring_in(const invocation& call, sourced_pattern source, landing how);

/// For Calc's own Paste. If that would put a pattern's text on a universe's sheet, this pastes the pattern
/// and returns true. Otherwise it does nothing.
bool paste_in_place_of_calc(const invocation& call);

} // namespace calclife::app
