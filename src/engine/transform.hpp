#pragma once

#include "engine/grid.hpp"

namespace calclife {

/// Clockwise; a negative number turns the other way. An odd number swaps width and height.
grid rotate(const grid& cells, int quarter_turns);
grid flip_left_right(const grid& cells);
grid flip_top_bottom(const grid& cells);
/// Cells that leave by one side come back by the other, so none is lost.
grid shift(const grid& cells, point by);

/// The last three need a square.
enum class symmetry { none, left_right, top_bottom, both_mirrors, half_turn, diagonal, quarter_turn, full };

/// The cells of `make_soup`, each replaced by the first in reading order that the symmetry ties it to.
grid make_symmetric_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed,
                         symmetry kind);

} // namespace calclife
