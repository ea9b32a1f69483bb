#pragma once

// What the colours mean, for the viewer and for figures.

#include "core/language.hpp"
#include "drawing/sketch.hpp"
#include "session/model/snapshot.hpp"

namespace calclife::app {

/// As `state_label`, but two states with no names are dead and alive.
message legend_label(const rule_spec& rule, state value);

/// State 0, and then all the live states if they are few, or else the commonest of those that have cells.
legend_entries state_legend(const rule_spec& rule, const state_counts& counts,
                            const std::vector<colour>& palette, language_pack language);
/// Some numbers from one end of the scale to the other.
legend_entries scale_legend(const colour_scale& scale, const std::vector<colour>& palette,
                            language_pack language);

} // namespace calclife::app
