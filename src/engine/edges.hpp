#pragma once

#include "engine/grid.hpp"

#include <optional>

namespace calclife {

/// What lies beyond the border of a universe.
struct edges {
    enum class shape { dead, torus, klein, cross_surface, sphere, infinite };

    shape form = shape::dead;
    /// For `klein`: the twist is where left and right join, not top and bottom.
    bool twisted_sides = false;
    /// Columns gained on passing through the bottom, and rows gained on passing through the right side.
    std::int64_t shift_x = 0;
    std::int64_t shift_y = 0;

    bool infinite() const { return form == shape::infinite; }
    bool operator==(const edges&) const = default;
};

/// The cell of a `width` by `height` universe that is seen at `outside`, a point beyond its border,
/// or nothing where that point is always dead. A cross-surface or a sphere answers one cell deep only.
std::optional<point> seen_at(const edges& border, std::int64_t width, std::int64_t height, point outside);

} // namespace calclife
