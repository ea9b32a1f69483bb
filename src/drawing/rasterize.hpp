#pragma once

// From dots to pixels.

#include "drawing/camera.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife {

struct coloured_dots {
    /// The camera's `dots_in_sight`.
    rect area;
    /// Row after row.
    std::span<const colour> colours;
    colour line;
    /// Dots of this colour get no lines.
    colour unlined;
};

/// Gives `into` the camera's size, and fills it.
void rasterize(const coloured_dots& dots, const camera& eye, pixel_buffer& into);

/// Draws a line along the outer sides of a rectangle of dots.
void draw_outline(const rect& dots, colour line, const camera& eye, pixel_buffer& into);

} // namespace calclife
