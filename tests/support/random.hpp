#pragma once

#include "engine/rule.hpp"

#include <random>

namespace calclife::testing {

/// Seeded sources of inputs for property tests.
class dice {
public:
    explicit dice(std::uint64_t seed) : engine_(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high);
    bool chance(int percent) { return between(0, 99) < percent; }

    grid cells(std::int64_t width, std::int64_t height, int states, int percent_alive = 40);
    /// A table with several neighbourhoods, counted sets and phases.
    rule table_rule(int states);
    rule map_rule(int states);
    rule wide_rule(int states);

private:
    state_set some_states(int states);

    std::mt19937_64 engine_;
};

rule conway();

} // namespace calclife::testing
