#pragma once

#include "engine/grid.hpp"

#include <optional>

namespace calclife {

/// What lies beyond the border of a universe.
struct edge_spec {
    enum class shape { dead, torus, klein, cross_surface, sphere, infinite };

    shape form = shape::dead;
    /// For `klein`: the twist is where left and right join, not top and bottom.
    bool twisted_sides = false;
    /// Columns gained on passing through the bottom, and rows gained on passing through the right side.
    std::int64_t shift_x = 0;
    std::int64_t shift_y = 0;
    /// One of these makes a tube of a torus, or a strip of dead edges: it goes on for ever in that direction.
    bool endless_x = false;
    bool endless_y = false;

    bool infinite() const { return form == shape::infinite; }
    bool tube() const { return endless_x || endless_y; }
    /// True where a range is only a window on the universe.
    bool endless() const { return infinite() || tube(); }
    /// The part of a move that lies in the directions that have no end.
    point endless_part(point move) const {
        return {infinite() || endless_x ? move.x : 0, infinite() || endless_y ? move.y : 0};
    }
    bool operator==(const edge_spec&) const = default;
};

/// The cell of a `width` by `height` universe that is seen at `outside`, a point beyond its border,
/// or nothing where that point is not joined to it. A cross-surface or a sphere answers one cell deep only.
std::optional<point> seen_at(const edge_spec& edges, std::int64_t width, std::int64_t height, point outside);

} // namespace calclife
