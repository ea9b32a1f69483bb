#pragma once

// The panel has eight lines for the states of a rule. Most rules leave some blank, and those look like any
// other empty cells. What a user puts there stays.

#include "session/sync/panel.hpp"

namespace calclife {

/// What the lines should hold, apart from those that the user has taken.
panel_entries legend_entries(panel_port& panel, const panel_values& values);

} // namespace calclife
