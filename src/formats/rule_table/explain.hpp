#pragma once

#include "core/error.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// In plain words: what the rule counts around `at`, which row of its table wins, and what the cell is
/// at the generation after `generation`. `cells` is the whole of a bounded universe; on the plane it
/// reaches the rule's radius beyond `at`.
message explain_cell(const universe_setup& setup, const grid& cells, point at, big generation);

} // namespace calclife
