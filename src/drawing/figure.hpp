#pragma once

#include "drawing/sketch.hpp"

namespace calclife {

/// Some generations of a universe, for a printed page.
struct figure {
    struct frame {
        /// What to look up in the palette. All the frames have one size.
        grid cells;
        std::string caption;
    };

    std::vector<frame> frames;
    std::vector<colour> palette;
    legend_entries legend;
};

/// The pixels in a centimetre at which a figure's text has a usual size. It is then at most 16 cm wide,
/// unless it has more cells than pixels.
constexpr int figure_pixels_a_centimetre = 94;
constexpr int widest_figure_centimetres = 16;

/// The frames stand in rows, with grid lines if their cells are large enough, over the legend.
sketch sketch_of(const figure& shown);

} // namespace calclife
