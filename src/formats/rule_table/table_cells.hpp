#pragma once

#include "core/cell_value.hpp"
#include "core/language.hpp"
#include "engine/rule.hpp"

#include <optional>
#include <span>

namespace calclife {

// The kinds of value in a rule table, apart from states and counts.

bool is_blank(const cell_value& value);

/// Where a heading is in a row, or the row's size if it is not there.
std::size_t find_heading(const std::vector<cell_value>& row, const keyword& heading);

/// What the block under a table's rows says: State, Name, and perhaps Colour and Share.
struct named_states {
    std::map<state, std::string> names;
    std::map<state, colour> colours;
    std::map<state, double> shares;
    state_set listed;

    /// Whatever the case, spaces and accents.
    std::optional<state> find(std::string_view name) const;
};

bool heads_named_states(const std::vector<cell_value>& row);

/// Reads from the header at `top` to the end. A refusal tells its cell.
named_states read_named_states(const value_rows& rows, std::size_t top);

/// The colours that have names, in that language.
std::vector<std::string> colour_names(language_pack language);

/// Its name if it has one, and otherwise such as `#10349A`.
std::string colour_text(colour fill, language_pack language);

} // namespace calclife
