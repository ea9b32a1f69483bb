#pragma once

#include "engine/field/field_rule.hpp"
#include "session/model/counter_log.hpp"
#include "session/model/universe_state.hpp"
#include "session/storage/store_reference.hpp"

namespace calclife {

/// What the sheet said when a rule was read from it. With the rule files, it gives that rule again.
struct rule_inputs {
    std::string text;
    /// The table that the text names. It is empty if the text names none.
    value_rows table;
    cell_value random_seed;
    /// The formulas that it names, if it does, and what the cells held.
    std::shared_ptr<const field_rule> formulas;
    value_kinds held;

    bool operator==(const rule_inputs&) const = default;
};
constexpr std::int64_t max_rule_table_cells = 40'000;

struct saved_setup {
    rule_inputs rule;
    std::string edges;
    point size;

    bool operator==(const saved_setup&) const = default;
};
constexpr std::size_t most_saved_setups = 64;

/// A checkpoint that follows an edit or a new rule, and so cannot be computed again from an earlier one.
struct saved_anchor {
    snapshot state;
    /// A position in `saved_universe::setups`.
    std::size_t setup = 0;
};

/// The Edges cell, while it shows the edges of a rule's suffix.
struct overruled_edges {
    /// What the user had put there.
    cell_value own;
    cell_value shown;
};

/// A history that is being recorded. Its rows are in its own table.
struct saved_history {
    /// The name of that table.
    std::string name;
    big stride = 1;
    log_columns columns;
};

/// All that goes with a universe's sheet besides what its cells show.
struct saved_universe {
    saved_state state;
    /// As in `universe_state`.
    bool edited = false;
    /// The document was saved in the middle of a write, so cells that differ from the state are no edits.
    bool half_written = false;
    /// The oldest comes first.
    std::vector<saved_anchor> anchors;
    /// The latest comes first.
    std::vector<saved_setup> setups;
    big step_size = 1;
    bool follow = false;
    bool stop_when_settled = false;
    std::optional<overruled_edges> edges;
    std::optional<saved_history> history;
    /// A copy of the rule's table or formulas, which may be on a sheet that does not travel with this one.
    std::optional<rule_inputs> table;
    double tolerance = 0;
    /// A copy of those in the store reference, in case that is damaged.
    std::optional<panel_claims> claims;
};

} // namespace calclife
