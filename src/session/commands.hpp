#pragma once

// The commands that replace a universe's cells. Each is one Undo step.

#include "session/session.hpp"

namespace calclife {

/// Returns to the seed.
void reset(session& universe);
/// Empties the universe and zeroes every counter.
void clear(session& universe);
/// Starts a new ledger from random cells.
void randomize(session& universe, double density, std::int64_t seed);

} // namespace calclife
