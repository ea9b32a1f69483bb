#pragma once

#include "engine/universe.hpp"

namespace calclife {

/// What the next generation does to a cell. The births and the deaths are those that the counters will count.
enum class fate : state { unchanged, born, too_few, too_many, dies, changes };

/// The cells of `area` at the generation after `generation`. It takes time for that area alone.
grid next_cells(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation);

/// A `fate` for each cell of `area`.
grid fates_in(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation);

} // namespace calclife
