#pragma once

#include "session/sync/ports.hpp"

namespace calclife {

/// The universe's cells as found on the sheet.
struct reading {
    /// Numbers are kept as they are, even those that the rule lacks, so that trying a rule loses nothing.
    grid cells;
    /// Covers the cells written another way than empty or a number above 0, such as `x` or 0.
    rect nonstandard;
};

/// Refuses, naming the cell, anything that is not a state.
reading read_universe(cell_source& sheet, const rect& range);

} // namespace calclife
