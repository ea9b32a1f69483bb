#pragma once

// Jumps as a person asks for them: a short one is there when the call returns, and a long one goes on.

#include "session/session.hpp"

namespace calclife {

/// These two go by the universe's step size.
void step_forward(universe_session& universe);
void step_back(universe_session& universe);
void go_to_generation(universe_session& universe, big generation);

} // namespace calclife
