#pragma once

#include "engine/bounded/moves.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// What the next generation does to a cell. The births and the deaths are those that the counters will count.
/// A cell that moves is neither. It has `goes` plus the place of a `block` towards which it goes.
enum class fate : state { unchanged, born, too_few, too_many, dies, changes, arrives, goes };

/// The events that involve a cell of `area` at the generation after `generation`. There are none unless the
/// rule has moves.
std::vector<cell_event> next_events(const universe_setup& setup, const cell_tree& cells, const rect& area,
                                    big generation);

/// The cells of `area` at the generation after `generation`. Under most rules it takes time for that area
/// alone.
grid next_cells(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation);

/// A `fate` for each cell of `area`.
grid fates_in(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation);

} // namespace calclife
