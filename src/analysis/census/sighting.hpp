#pragma once

#include "analysis/stepper/cell_list.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// When and where an object first stands free in a soup, to stay for ever.
struct sighting {
    big generation = 0;
    rect area;
};

/// The object is a still life, an oscillator or a spaceship. It may occur turned, flipped and in any phase.
/// Of several, this finds the earliest among the first few. It is empty if the soup leaves none.
std::optional<sighting> find_in_soup(const std::shared_ptr<const rule_spec>& rule, const cell_tree& soup,
                                     const cell_tree& object, const interrupt& stop);

} // namespace calclife
