#pragma once

// Where cells are on the screen, found from published API alone.
//
// Calc makes each column floor(width x scale) pixels wide, and at least one; rows likewise. The widths can be
// read, but not the scale, which depends on the zoom, the screen and even the fonts. What a pane does tell is
// which columns fit in it. So its window is widened, for an instant in which nothing is painted, until one
// more column fits:
//
//     |  A  |B|C|D|E|    F  :  |        the window ends at ':', and F fits once it reaches the last '|'
//     0                        end
//
// That gives the exact sum of the columns' pixels. No column gets narrower as the scale grows, so every scale
// that gives this sum gives each column the same pixels, and any of them will do.

#include "calc/view/panes.hpp"

namespace calclife::calc {

/// The columns or the rows in sight, without the hidden ones. Pixels count from the sheet's own start, which
/// is on the right in a right-to-left sheet.
struct axis {
    std::vector<std::int64_t> lines;
    /// Where each line starts, and where the last one ends.
    std::vector<int> starts{0};

    /// Where `index` starts, held within the part in sight.
    int start_of(std::int64_t index) const;
    /// The index at a pixel, held within the part in sight.
    std::int64_t index_at(int pixel) const;
};

struct pane_geometry {
    window_ref window;
    axis columns;
    axis rows;
    point size;
    bool right_to_left = false;
    /// False if no scale explains what the pane told. Cells may then be a few pixels from their places here.
    bool exact = true;

    /// The cells of which any part is in sight.
    rect in_sight() const;
    point cell_at(point pixel) const;
    /// The pixels that the cells cover within the window. Calc draws the line between two cells one pixel
    /// before the second starts. It fills a cell from there too, but across that is `fill_offset`.
    rect pixels_of(const rect& cells, int fill_offset = 1) const;
    /// Turns pixels counted from the sheet's start into the window's own, and back.
    rect mirrored(const rect& pixels) const;
};

/// The geometry of the pane shown in `window`. Empty if that window shows no pane.
std::optional<pane_geometry> measure_pane(const controller_ref& view, const window_ref& window);
/// The geometry of every pane of a view. Empty unless all are known exactly.
std::vector<pane_geometry> measure_panes(const controller_ref& view);

/// What is quick to read, and differs after any scroll, zoom, resize or sheet switch, and after a change to
/// the widths or heights in sight unless it leaves their sums alone.
std::vector<std::int64_t> view_signature(const controller_ref& view);

} // namespace calclife::calc
