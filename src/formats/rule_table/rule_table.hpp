#pragma once

// Rule tables as they are typed in cells: those of From, Neighbourhood, Counting, Count, When, To, Chance,
// Per and Target that the rule needs. Under the rows, a block headed State, Name, Colour and Share may
// describe the states.

#include "core/cell_value.hpp"
#include "core/language.hpp"
#include "engine/rule.hpp"

namespace calclife {

constexpr std::size_t max_table_rows = 512;

/// Reads the rows under the header, which may have a title above it and notes beside it. The rule's
/// states are 0, 1 and those that the table names. A refusal about one cell has its `setup()`.
rule_spec parse_rule_table(const value_rows& rows, std::string name);

/// How far a table's columns go: to To, to Per, or to Target.
enum class table_width { plain = 6, with_chances = 8, with_moves = 9 };

/// The header and a row for each row of `rule.table`, at least that wide. Refuses a rule that has no table.
value_rows write_rule_table(const rule_spec& rule, language_pack language,
                            table_width least = table_width::plain);

/// The block that names the states, in rows of that many values.
value_rows write_named_states(const rule_spec& rule, language_pack language, std::size_t width);

/// For each column, values to suggest in a drop-down list.
std::vector<std::vector<std::string>> rule_table_choices(const rule_spec& rule, language_pack language);

/// Its name, or else its directions.
std::string neighbourhood_text(neighbourhood around, language_pack language);

/// A set of states as in a table, such as `0 3..5`, without the keywords.
std::string states_text(const state_set& states);

} // namespace calclife
