#pragma once

#include "core/error.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// What the pattern is on the plane: a still life, an oscillator, a spaceship, a gun, a puffer or a rake.
/// Otherwise what it becomes within 100,000 generations, or that this is unknown, which is also the answer
/// when interrupted.
message identify(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const interrupt& stop);

} // namespace calclife
