#pragma once

#include "session/ports.hpp"

namespace calclife {

/// Everything that the panel's output cells show.
struct panel_values {
    moment when;
    /// Its rule is null until the input cells have been understood once.
    world where;
    message status;
    /// Generations a second, while running.
    std::optional<double> rate;
    receipt store;
};

/// The first live states of a rule, which the panel and the history count one by one.
std::vector<state> panel_states(const rule& law);

/// A number, or exact text past 15 digits.
cell_value counter_value(big count);

/// The cells of the panel that do not hold what they should, with their right values.
std::vector<std::pair<slot, cell_value>> panel_changes(sheet_port& sheet, const panel_values& values);

/// The ledger as the counters give it, for a sheet that has no receipt. What is not a count reads as 0.
ledger read_counters(sheet_port& sheet);

} // namespace calclife
