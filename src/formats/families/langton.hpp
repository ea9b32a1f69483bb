#pragma once

#include "engine/rule.hpp"

namespace calclife {

// Two of Christopher Langton's automata, with their states numbered as in the pattern files that people
// share.

/// 0 and 1 are the two colours of the ground. An ant that heads north, east, south or west is 2 to 5 on the
/// first, and 6 to 9 on the second.
rule_spec langtons_ant();

/// The loops that copy themselves.
rule_spec langtons_loops();

} // namespace calclife
