#pragma once

#include "session/run/run_controller.hpp"

namespace calclife {

/// What the panel's status line says of a universe that has nothing wrong with it. With `at_rest` it reads as
/// if the run had stopped, which is how a saved document should show it.
message status_of(const universe_state& current, const universe_setup& setup, const run_controller& run,
                  bool at_rest);

} // namespace calclife
