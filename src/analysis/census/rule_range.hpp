#pragma once

#include "analysis/stepper/cell_list.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// The rules in which a pattern does just what it does in its own: all that have the births and survivals of
/// the lowest, and none that the highest lacks.
struct rule_range {
    std::string lowest;
    std::string highest;
};

struct rule_ranges {
    /// Among the rules that only count neighbours. There is none if the pattern needs more than that.
    std::optional<rule_range> counting;
    /// Among those that are the same when turned or flipped.
    std::optional<rule_range> isotropic;
};

/// Runs the pattern on the plane for that many generations, and notes which neighbourhoods occur. There are
/// no ranges unless the rule has two states and looks at the eight neighbours alone, or if the work is too
/// much.
rule_ranges rule_ranges_of(const std::shared_ptr<const rule_spec>& rule, const cell_tree& cells,
                           std::int64_t generations, const interrupt& stop);

/// The blocks of two states, numbered as in `neighbour_map`, that an isotropic rule cannot tell from that
/// one.
std::bitset<512> turned_blocks(unsigned index);
/// Those with the same centre, and as many live cells in that neighbourhood.
std::bitset<512> blocks_of_same_count(unsigned index, neighbourhood around);

} // namespace calclife
