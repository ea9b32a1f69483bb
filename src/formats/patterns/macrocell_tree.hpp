#pragma once

#include "engine/cell_tree.hpp"

#include <string>

namespace calclife {

/// Where Golly puts the top left cell of a macrocell root. Its y axis points up, hence the odd row.
constexpr point macrocell_corner(int level) {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {-half, 1 - half};
}

/// The same cells under a root that starts at `macrocell_corner`. They lie within 2^60 of the origin.
cell_tree aligned_for_macrocell(const cell_tree& cells);

/// One line a node, children first. With `picture_leaves`, for two states, leaves are drawn 8 by 8.
std::string macrocell_lines(const cell_tree& cells, bool picture_leaves);

} // namespace calclife
