#pragma once

#include "session/sync/ports.hpp"

namespace calclife {

using panel_entries = std::vector<std::pair<slot, cell_value>>;

/// Everything that the panel's visible output cells show.
struct panel_values {
    snapshot shown;
    /// Its rule is null until the input cells have been understood once.
    universe_setup setup;
    message status;
    language_pack language;
    /// Generations a second, while running.
    std::optional<double> rate;
    /// One for each variable, if the cells hold real numbers.
    std::vector<colour_scale> scales;
};

/// The first live states of a rule, which are counted one by one. Real numbers have none.
std::vector<state> panel_states(const rule_spec& rule);

/// The same, unless the cells have later states. It is then those that are present, or the commonest of them,
/// in rising order.
std::vector<state> legend_states(const rule_spec& rule, const cell_tree& cells);
/// The first states and then state 0, if the rule names it.
std::vector<state> counted_states(const rule_spec& rule);

log_columns history_columns(const rule_spec& rule);

/// The whole number in a cell of the panel, if it holds one.
std::optional<big> number_in(panel_port& panel, slot which);

/// The cells of the panel that do not hold what they should, with their right values. The claims in
/// `store` become those that hold once they are written.
panel_entries panel_changes(panel_port& panel, const panel_values& values, store_reference& store);

/// The ledger as the counters give it, for a sheet that has no store reference. What is not a count reads as
/// 0.
ledger read_counters(panel_port& panel);
/// True if the generation and the totals in the panel are those of that ledger.
bool shows(panel_port& panel, const ledger& counters);

} // namespace calclife
