#pragma once

#include "support/random.hpp"

namespace calclife::testing {

/// Any of the rules that are written B…/S….
inline rule_spec random_counting_rule(generator& random) {
    const auto some_counts = [&] { return static_cast<std::uint16_t>(random.between(0, 511)); };
    const rule_row birth{.from = 1, .counting = live_states(), .counts = some_counts(), .to = 1};
    const rule_row death{.from = 2, .counting = live_states(), .counts = some_counts(), .to = 0};
    return rule_from_table("random", 2, {birth, death});
}

} // namespace calclife::testing
