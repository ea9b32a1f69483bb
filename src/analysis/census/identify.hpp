#pragma once

#include "analysis/census/rule_range.hpp"
#include "core/message.hpp"

namespace calclife {

/// What a pattern is, when it is alone on the plane.
struct identity {
    /// All that `identify` says: a still life, an oscillator, a spaceship, a gun, a puffer or a rake.
    /// Otherwise what it becomes within 100,000 generations, or that this is unknown, which is also the
    /// answer when interrupted.
    message description;
    /// The same in a word or two.
    message kind;
    /// It is 0 for a pattern that is none of those things. After a period, the pattern or its engine is
    /// `shift` further on.
    big period = 0;
    point shift;
    /// Whether the whole pattern comes back, as a gun does not.
    bool repeats = false;
    /// The cells that change in an average generation, if it does.
    double heat = 0;
    /// How many generations show all that it ever does, or 0 if that is not known.
    big known_after = 0;
    /// Whether a pattern of no known kind is seen to grow for ever.
    bool growing = false;
};

identity identify(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const interrupt& stop);

} // namespace calclife
