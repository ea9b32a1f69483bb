#pragma once

#include "session/session.hpp"

namespace calclife {

// What a universe shows a class about its next generation. None of it changes anything.

/// A `fate` for each cell of `area`, which is part of the plane. It is an empty grid if Preview is off, if
/// the settings are wrong, or if the work would be too much for one frame.
grid previewed_fates(universe_session& universe, const rect& area);

/// How many neighbours the rule counts for each cell of such an area, row by row. It is empty if that would
/// be too much for one frame.
std::vector<int> counted_neighbours(const universe_session& universe, const rect& area);

/// What the marks of Preview mean under that rule.
message preview_legend(const rule_spec& rule);

/// Why a cell of the range is about to change, or not. With `cite_rows` it names the row of the table.
message explain_cell(const universe_session& universe, point at, bool cite_rows);

} // namespace calclife
