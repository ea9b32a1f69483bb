#pragma once

#include "core/cell_value.hpp"
#include "engine/rule.hpp"

#include <optional>

namespace calclife {

struct read_cell {
    state value = 0;
    /// The cell held a whole number up to 255 that is no state of the rule, and was read as state 1.
    bool coerced = false;

    bool operator==(const read_cell&) const = default;
};

/// The state that a cell of the universe means, or nothing if it must be refused.
std::optional<read_cell> read_state(const cell_value& value, const rule_spec& rule);

/// The number from 0 to 255 that a text stands for: digits, a mark such as `x` or `.`, TRUE or FALSE.
std::optional<state> read_mark(std::string_view mark);

} // namespace calclife
