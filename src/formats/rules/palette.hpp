#pragma once

#include "engine/rule.hpp"

namespace calclife {

/// The default colour of a state from 0 to 255: the rule's own if it has one, and otherwise one that no
/// other state gets. A rule with colours of its own is drawn on a dark ground, as in Golly.
colour state_colour(const rule_spec& rule, int value);

} // namespace calclife
