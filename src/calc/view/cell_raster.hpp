#pragma once

#include "calc/office/bitmap.hpp"
#include "calc/office/office.hpp"
#include "calc/view/geometry.hpp"
#include "drawing/raster.hpp"

namespace calclife::calc {

struct placed_raster {
    raster how;
    /// Where it goes in the pane.
    rect pixels;
};

/// How Calc paints the part of `cells` that is in sight in a pane. Empty if a picture could not match
/// that, as under a chart or where cells have formats of their own.
std::optional<placed_raster> raster_of(const office& host, const controller_ref& view,
                                       const pane_geometry& pane, const range_ref& cells, int fill_offset);

} // namespace calclife::calc
