#pragma once

#include "core/language.hpp"
#include "core/message.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// In plain words: what the cell at `at` is, what the rule makes of its neighbours, and what it is at the
/// generation after `generation`. With `cite_rows` it also tells which row of the rule's table decides.
message explain_cell(const universe_setup& setup, const cell_tree& cells, point at, big generation,
                     bool cite_rows);

/// The rule in a few sentences or, for one that does more than count, its name.
message describe_rule(const rule_spec& rule, language_pack language);

} // namespace calclife
