#pragma once

// The commands that replace a universe's cells. Each is one Undo step.

#include "session/session.hpp"

namespace calclife {

/// Returns to the seed.
void reset(universe_session& universe);
/// Empties the universe and zeroes every counter.
void clear(universe_session& universe);
/// Empties a part of the range. The generation stays, unless that part is the whole universe.
void clear(universe_session& universe, const rect& area);
/// Starts a new ledger from random cells. They follow the rule's shares if it has any, as `make_mixture`
/// does.
void randomize(universe_session& universe, std::optional<double> density, std::int64_t seed);

} // namespace calclife
