#pragma once

#include "analysis/verdict/cycle_finder.hpp"
#include "core/message.hpp"
#include "engine/universe.hpp"
#include "formats/patterns/apgcode.hpp"

#include <string>

namespace calclife {

constexpr std::int64_t census_limit = 100'000;

struct census_row {
    /// For an object that the library does not know, this is its apgcode.
    message name;
    /// An object more than 256 cells across has a code such as
    /// `ov_p30`, and one that could not exist without the edges has `zz_EDGE`.
    std::string apgcode;
    big period = 1;
    std::int64_t count = 0;
};

/// Refuses a rule that has no separate objects, or none that have codes.
void check_countable(const rule_spec& rule);

/// The census of a pattern that has settled already.
std::vector<census_row> count_objects(const universe_setup& setup, const apgcoder& coder,
                                      const cycle_finder::settled_pattern& settled, const interrupt& stop);

/// The name and the code of a pattern that comes back after that period, taken as one object.
census_row name_object(const std::shared_ptr<const rule_spec>& rule, const cell_list& cells,
                       std::int64_t period, const interrupt& stop);

/// Runs the pattern on from `generation` until it has settled, and counts its objects, escaping spaceships
/// included. The most frequent come first. Refuses a pattern that has not settled `census_limit`
/// generations later, and refuses when interrupted.
std::vector<census_row> take_census(const universe_setup& setup, const cell_tree& cells, big generation,
                                    const interrupt& stop);

} // namespace calclife
