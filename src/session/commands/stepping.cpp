#include "session/commands/stepping.hpp"

namespace calclife {

namespace {

void wait_briefly(universe_session& universe, const std::shared_ptr<job>& begun) {
    if (!begun->over)
        begun->computed.wait_for(seconds(0.09));
    universe.tick();
}

} // namespace

void step_forward(universe_session& universe) {
    wait_briefly(universe, universe.step(universe.options().step_size));
}

void step_back(universe_session& universe) {
    wait_briefly(universe, universe.back(universe.options().step_size));
}

void go_to_generation(universe_session& universe, big generation) {
    wait_briefly(universe, universe.go_to(generation));
}

} // namespace calclife
