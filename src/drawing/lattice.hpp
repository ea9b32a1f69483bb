#pragma once

// A dot is the smallest thing that the viewer draws: a cell or, from far away, a square block of cells.
//
// Under a hexagonal rule, each row of dots is drawn half a dot further left than the one above. A cell then
// touches just the six that the rule counts, which are all but NE and SW:
//
//     NW N  .          NW  N
//     W  c  E        W   c   E
//     .  S  SE         S   SE

#include "engine/rule.hpp"

namespace calclife {

/// True if the rule looks at those six neighbours, and at no others.
bool is_hexagonal(const rule_spec& rule);

/// Divides and rounds down, also below zero.
constexpr std::int64_t floor_divide(std::int64_t number, std::int64_t by) {
    return number / by - static_cast<std::int64_t>(number % by < 0);
}

/// Which dot each pixel belongs to. Pixels are counted from the top left corner of dot (0, 0).
class lattice {
public:
    lattice(int dot_pixels, bool hexagonal);

    /// From one dot to the next, and from one row to the next.
    point spacing() const { return spacing_; }
    bool hexagonal() const { return hexagonal_; }
    point dot_at(point pixel) const;
    point middle_of(point dot) const;

    /// Neighbouring pixels of one row that look alike.
    struct run {
        int length = 0;
        point dot;
        /// They are part of the line between two dots.
        bool line = false;

        bool operator==(const run&) const = default;
    };
    /// The picture repeats after one dot across, and after one or two rows down. These are the runs in each
    /// row of pixels of that tile.
    std::vector<std::vector<run>> tile() const;

private:
    point spacing_;
    bool hexagonal_;
};

} // namespace calclife
