#pragma once

#include "drawing/pixel_buffer.hpp"

#include <span>

namespace calclife {

/// A place that need not be a whole pixel.
struct spot {
    double x = 0;
    double y = 0;
};

/// How much of each pixel some smooth strokes cover. They can then be painted in any colour and anywhere.
class stencil {
public:
    explicit stencil(point size) : cover_(size.x, size.y) {}

    /// Adds a line through those spots, with round ends. A single spot makes a disc.
    void stroke(std::span<const spot> path, double width);
    /// What would lie outside the picture is left out.
    void paint(pixel_buffer& into, point corner, colour ink) const;

private:
    grid cover_;
};

/// The digits of a number, in the middle of a square of that side.
stencil number_stencil(int number, int side);
/// An arrow across such a square, towards `way`.
stencil arrow_stencil(point way, int side);

pixel_buffer filled_picture(point size, colour ground);

} // namespace calclife
