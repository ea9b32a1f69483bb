#pragma once

#include "drawing/pixel_buffer.hpp"
#include "engine/cell_tree.hpp"

namespace calclife {

/// A small picture of a part of the plane.
struct overview {
    /// Not 0 where any cell lives: the state of one of them.
    grid pixels;
    /// The cells that the whole picture covers, in proportion.
    rect area;
};

/// A picture, `width` by `height`, of the whole pattern and of `also_show`. It is zoomed out by a power of
/// two, or magnified up to eight times. The time grows with the pixels and the stored nodes, not with the
/// population.
overview make_overview(const cell_tree& cells, const rect& also_show, int width, int height);

/// The overview in colour, with an outline round `window` unless that is empty.
pixel_buffer picture_of(overview whole, const rect& window, std::vector<colour> palette);

constexpr int thumbnail_pixels = 56;
/// A square picture of that side, for a row of a table. A small pattern has grid lines.
pixel_buffer thumbnail_of(const cell_tree& cells, const std::vector<colour>& palette);

} // namespace calclife
