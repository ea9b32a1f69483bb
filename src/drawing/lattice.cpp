#include "drawing/lattice.hpp"
#include "engine/neighbours.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

/// Smaller dots would be mostly line.
constexpr int lines_from = 8;

} // namespace

bool is_hexagonal(const rule_spec& rule) {
    unsigned places = 0;
    for (const transition& step : rule.transitions)
        places |= places_read(step);
    return places == places_of(neighbourhood::hex);
}

lattice::lattice(int dot_pixels, bool hexagonal)
    : spacing_{dot_pixels, hexagonal ? std::lround(dot_pixels * std::sqrt(0.75)) : dot_pixels},
      hexagonal_(hexagonal) {}

point lattice::middle_of(point dot) const {
    const std::int64_t twice_across = (2 * dot.x + 1 - (hexagonal_ ? dot.y : 0)) * spacing_.x;
    return {floor_divide(twice_across, 2), dot.y * spacing_.y + spacing_.y / 2};
}

point lattice::dot_at(point pixel) const {
    const std::int64_t row = floor_divide(pixel.y, spacing_.y);
    if (!hexagonal_)
        return {floor_divide(pixel.x, spacing_.x), row};
    // A hexagon is what lies nearer to its middle than to any other. Lengths here are in half pixels.
    point nearest;
    std::int64_t least = INT64_MAX;
    for (const std::int64_t y : {row, row - 1, row + 1}) {
        const std::int64_t across = 2 * pixel.x + 1 + y * spacing_.x;
        const std::int64_t x = floor_divide(across, 2 * spacing_.x);
        const point away{across - (2 * x + 1) * spacing_.x, 2 * pixel.y + 1 - (2 * y + 1) * spacing_.y};
        if (const std::int64_t distance = away.x * away.x + away.y * away.y; distance < least) {
            least = distance;
            nearest = {x, y};
        }
    }
    return nearest;
}

std::vector<std::vector<lattice::run>> lattice::tile() const {
    std::vector<std::vector<run>> rows(spacing_.y * (hexagonal_ ? 2 : 1));
    for (std::int64_t y = 0; y < std::ssize(rows); ++y)
        for (std::int64_t x = 0; x < spacing_.x; ++x) {
            const point dot = dot_at({x, y});
            const bool line =
                spacing_.x >= lines_from && (dot != dot_at({x + 1, y}) || dot != dot_at({x, y + 1}));
            if (rows[y].empty() || rows[y].back().dot != dot || rows[y].back().line != line)
                rows[y].push_back({0, dot, line});
            ++rows[y].back().length;
        }
    return rows;
}

} // namespace calclife
