#include "drawing/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

/// Smaller dots would be mostly line.
constexpr int lines_from = 8;

// Each of these returns the places of the block that a transition may depend on, one to a bit.

unsigned places_read(const counting_table& table) {
    unsigned places = 0;
    for (const rule_row& row : table.rule_rows)
        places |= row.counts.all() ? 0 : places_of(row.around);
    return places;
}

unsigned places_read(const neighbour_map& map) {
    unsigned places = 0;
    for (unsigned cells = 0; cells < map.alive.size(); ++cells)
        for (unsigned place = 1; place < map.alive.size(); place *= 2)
            places |= map.alive[cells] != map.alive[cells ^ place] ? place : 0;
    return places;
}

unsigned places_read(const match_table& table) {
    unsigned places = 0;
    const std::size_t each_place = table.states * table.words();
    for (std::size_t i = 0; i < table.accepts.size(); ++i)
        if (table.accepts[i] != table.accepts[i - i % each_place + i % table.words()])
            places |= 1U << i / each_place;
    return places;
}

unsigned places_read(const wide_count& /*wide*/) {
    return places_of(neighbourhood::moore);
}

unsigned places_read(const decision_tree& tree) {
    unsigned places = 0;
    std::vector<std::uint32_t> level{tree.root};
    for (const int place : tree.order) {
        std::vector<std::uint32_t> below;
        for (const std::uint32_t node : level)
            for (int value = 0; value < tree.states; ++value) {
                below.push_back(tree.nodes[node + value]);
                places |= static_cast<unsigned>(below.back() != tree.nodes[node]) << place;
            }
        std::sort(below.begin(), below.end());
        level.assign(below.begin(), std::unique(below.begin(), below.end()));
    }
    return places;
}

} // namespace

bool is_hexagonal(const rule_spec& rule) {
    unsigned places = 0;
    for (const transition& step : rule.transitions)
        places |= std::visit([](const auto& kind) { return places_read(kind); }, step);
    return (places & ~(1U << block_centre)) == places_of(neighbourhood::hex);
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
