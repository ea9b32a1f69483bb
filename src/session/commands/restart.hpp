#pragma once

// The commands that replace a universe's cells. Each is one Undo step.

#include "session/session.hpp"

namespace calclife {

/// Returns to the seed.
void reset(universe_session& universe);
/// Empties the universe and zeroes every counter.
void clear(universe_session& universe);
/// Empties an area, which is counted from the range's first cell. The generation stays, unless that is the
/// whole universe.
void clear(universe_session& universe, const rect& area);
void clear_outside(universe_session& universe, const rect& area);
/// Starts a new ledger from the present cells.
void make_seed(universe_session& universe);
/// Starts a new ledger from random cells. They follow the rule's shares if it has any, as `make_mixture`
/// does. With no density, a table that names its states and gives no shares keeps those of the seed.
void randomize(universe_session& universe, std::optional<double> density, std::int64_t seed);

} // namespace calclife
