#pragma once

#include "engine/universe.hpp"

#include <optional>
#include <vector>

namespace calclife {

// What a rule looks at around a cell.

/// Bit i is set if the transition may depend on place i of a `block`. The centre is left out.
unsigned places_read(const transition& step);

/// The states that it counts. Where a table counts several sets, these are all the live states.
state_set states_counted(const transition& step);

/// The counts with which a cell in some state is, at the next generation, in a state that counts.
struct life_counts {
    std::vector<count_span> spans;
    /// False if it also matters where the neighbours are, so that these counts only allow it.
    bool decisive = true;
};

/// Empty for a transition that does not go by one count of its neighbours.
std::optional<life_counts> counts_for_life(const transition& step, state old);

/// The cells of `area` and those within `depth` of it, as they are seen through the edges.
grid with_surroundings(const universe_setup& setup, const cell_tree& cells, const rect& area, int depth);

/// What the cell at `at` holds, or the cell that is seen there through the edges. `cells` is the whole
/// universe.
state seen_state(const edge_spec& edges, const grid& cells, point at);

/// The count of each cell, row by row. A rule that looks at no neighbour gets the usual eight. `corner` is
/// where the first of `cells` lies in the universe.
std::vector<int> neighbour_counts(const transition& step, const edge_spec& edges, const grid& cells,
                                  point corner = {});

} // namespace calclife
