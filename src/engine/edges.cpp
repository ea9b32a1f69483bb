#include "engine/edges.hpp"

#include <algorithm>

namespace calclife {

namespace {

std::int64_t wrapped(std::int64_t value, std::int64_t size) {
    return (value % size + size) % size;
}

/// Brings `along` back within `length`. Each passage shifts `across`, and mirrors it if `twisted`.
void pass_through(std::int64_t& along, std::int64_t length, std::int64_t& across, std::int64_t breadth,
                  std::int64_t shift, bool twisted) {
    const std::int64_t passages = (along - wrapped(along, length)) / length;
    along -= passages * length;
    if (!twisted)
        across += passages * shift;
    else if (passages % 2 != 0)
        across = breadth - 1 - across - shift;
}

point joined(const edge_spec& edges, std::int64_t width, std::int64_t height, point p) {
    const bool cross = edges.form == edge_spec::shape::cross_surface;
    const bool klein = edges.form == edge_spec::shape::klein;
    while (!rect{0, 0, width, height}.contains(p)) {
        pass_through(p.y, height, p.x, width, edges.shift_x, cross || (klein && !edges.twisted_sides));
        pass_through(p.x, width, p.y, height, edges.shift_y, cross || (klein && edges.twisted_sides));
    }
    return p;
}

} // namespace

std::optional<point> seen_at(const edge_spec& edges, std::int64_t width, std::int64_t height, point outside) {
    const point nearest{std::clamp<std::int64_t>(outside.x, 0, width - 1),
                        std::clamp<std::int64_t>(outside.y, 0, height - 1)};
    const bool corner = nearest.x != outside.x && nearest.y != outside.y;
    if (edges.endless_part(outside - nearest) != point{})
        return std::nullopt;
    switch (edges.form) {
    case edge_spec::shape::torus:
    case edge_spec::shape::klein:
        return joined(edges, width, height, outside);
    case edge_spec::shape::cross_surface:
        return corner ? nearest : joined(edges, width, height, outside);
    case edge_spec::shape::sphere:
        return corner ? nearest : point{nearest.y, nearest.x};
    default:
        return std::nullopt;
    }
}

} // namespace calclife
