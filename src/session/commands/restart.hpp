#pragma once

// The commands that replace a universe's cells. Each is one Undo step.

#include "session/session.hpp"

namespace calclife {

/// Returns to the seed.
void reset(universe_session& universe);
/// Empties the universe and zeroes every counter.
void clear(universe_session& universe);
/// Starts a new ledger from random cells.
void randomize(universe_session& universe, double density, std::int64_t seed);

} // namespace calclife
