#pragma once

#include <functional>

#include "analysis/teaching/fates.hpp"
#include "drawing/camera.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife {

// The marks of Preview. Each fate has a shape of its own, so that none is told by its colour alone.

/// A cell that is narrower than this has no room for a shape, and is filled with the mark's colour.
constexpr int least_mark_pixels = 5;

/// Gives `put` each pixel of the mark for a cell that covers `box` and has the colour `ground`.
void draw_mark(fate what, const rect& box, colour ground, const std::function<void(point, colour)>& put);

/// Marks the cells of `area`, whose `fates` are given, in a picture that has been painted through `eye`.
void draw_marks(const grid& fates, const rect& area, const camera& eye, pixel_buffer& into);

/// A narrower cell has no room for a number.
constexpr int least_number_pixels = 11;

/// Writes a number in each cell of `area`, unless it is 0. They are given row by row. With `in_corner` they
/// leave room for the marks.
void draw_numbers(const std::vector<int>& numbers, const rect& area, bool in_corner, const camera& eye,
                  pixel_buffer& into);

/// Draws an arrow in each cell whose state has one, if the cells are large enough.
void draw_arrows(const cell_tree& cells, const std::map<state, point>& arrows, const camera& eye,
                 pixel_buffer& into);

/// Tints and outlines a part of the plane.
void draw_selection(const rect& area, const camera& eye, pixel_buffer& into);

} // namespace calclife
