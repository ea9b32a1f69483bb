#pragma once

#include "drawing/lattice.hpp"

namespace calclife {

/// Which part of the plane a picture shows, and how large. It is exact however far it goes: it pins one cell
/// to one pixel, and all else is counted from there.
class camera {
public:
    static constexpr int largest_dot = 128;

    point size() const { return size_; }
    void resize(point pixels) { size_ = pixels; }
    void set_hexagonal(bool hexagonal) { hexagonal_ = hexagonal; }

    /// A dot is this many pixels wide, and stands for a square of 2^`shift` cells on a side. If the shift is
    /// above 0, a dot is one pixel.
    int dot_pixels() const { return dot_pixels_; }
    int shift() const { return shift_; }
    lattice dots() const { return {dot_pixels_, hexagonal_}; }

    point dot_of(point cell) const { return {cell.x >> shift_, cell.y >> shift_}; }
    /// The dots that have any of those cells in them.
    rect dots_of(const rect& cells) const;
    point dot_at(point pixel) const;
    /// The middle cell of that dot, or else the nearest one on the plane.
    point cell_at(point pixel) const;
    /// The middle of a dot, which must not be astronomically far out of sight.
    point pixel_of(point dot) const;
    /// A dot near the picture's top left corner from which the lattice's tiles can be counted, and the pixel
    /// of its own top left corner.
    std::pair<point, point> first_tile() const;
    /// It includes a margin.
    rect dots_in_sight() const;

    /// Moves what is shown by that many pixels.
    void pan(point by);
    /// Goes one step in or out, and keeps the cell at `pixel` where it is.
    void zoom(bool in, point pixel);
    /// Shows all of `cells`, as large as looks well.
    void fit(const rect& cells);
    /// Moves, and zooms out if need be, only if some of `cells` are out of sight.
    void follow(const rect& cells);

    bool operator==(const camera&) const = default;

private:
    point middle() const { return {size_.x / 2, size_.y / 2}; }
    /// Where the top left corner of the pinned dot is.
    point origin() const { return middle() + offset_ - dots().middle_of({}); }
    void pin(point pixel);
    bool has_room_for(const rect& cells) const;
    void centre_on(const rect& cells);

    point size_{1, 1};
    bool hexagonal_ = false;
    int dot_pixels_ = 16;
    int shift_ = 0;
    point pinned_;
    /// From the middle of the picture to that of the pinned dot.
    point offset_;
};

} // namespace calclife
