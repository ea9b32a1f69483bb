#pragma once

// Rules that look at which of the nine cells are in state 1: B/S, Hensel's letters, MAP and Generations.
// Every notation is read into a `neighbour_map`, and the canonical spelling is worked out from that.

#include "engine/rule.hpp"

#include <optional>

namespace calclife {

/// `tight` has no spaces. Empty if it is none of these notations; throws if it is a faulty one.
std::optional<neighbour_map> parse_life_like(std::string_view tight);

/// What `step` does to cells in states 0 and 1, for a rule that ages the other states.
neighbour_map map_of(const transition& step, int states);

/// The two differ for Generations: `B2/S345/C4` against `345/2/4`.
enum class spelling { canonical, golly };
std::string spell(const neighbour_map& map, spelling style);

/// MAP and its digits, for a map that looks no further than that neighbourhood.
std::string map_text(const neighbour_map& map, neighbourhood around);

/// The neighbourhood that a rule string names. Empty if it is in none of these notations.
std::optional<neighbourhood> neighbourhood_written(std::string_view tight);

/// A counting table where the map depends only on a count, and the map itself otherwise.
rule_spec rule_from_map(std::string name, const neighbour_map& map);

} // namespace calclife
