#pragma once

// From dots to pixels.

#include "drawing/camera.hpp"
#include "drawing/pixel_buffer.hpp"

#include <functional>

namespace calclife {

struct coloured_dots {
    /// Gives the colours of one row of the camera's `dots_in_sight`. They stay valid until a row that is four
    /// further down is asked for. Rows that are alike may share them.
    std::function<const colour*(std::int64_t y)> row;
    colour line;
    /// Dots of this colour get no lines.
    colour unlined;
};

/// Gives `into` the camera's size, and fills it.
void rasterize(const coloured_dots& dots, const camera& eye, pixel_buffer& into);

/// Draws a line that many pixels wide along the outer sides of a rectangle of dots.
void draw_outline(const rect& dots, colour line, const camera& eye, pixel_buffer& into, int width = 1);

} // namespace calclife
