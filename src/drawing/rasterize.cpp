#include "drawing/rasterize.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

/// Fills one row of pixels for `count` tiles. For each run, `sources` has the colour of its dot in the first
/// tile.
void fill_row(const coloured_dots& dots, const std::vector<const colour*>& sources,
              const std::vector<lattice::run>& runs, std::int64_t count, std::uint8_t* out) {
    if (runs.size() == 1 && runs[0].length == 1) {
        for (const colour shade : std::span(sources[0], count))
            out = put_pixel(out, shade);
        return;
    }
    std::int64_t tile_bytes = 0;
    for (const lattice::run& run : runs)
        tile_bytes += std::int64_t{3} * run.length;
    auto source = sources.begin();
    for (const lattice::run run : runs) {
        const colour* from = *source++;
        const colour line = dots.line;
        const colour unlined = dots.unlined;
        for (std::int64_t i = 0; i < count; ++i) {
            const colour shade = run.line && from[i] != unlined ? line : from[i];
            std::uint8_t* pixel = out + i * tile_bytes;
            for (int left = run.length; left > 1; --left)
                pixel = put_pixel(pixel, shade);
            std::memcpy(pixel, &shade, 3);
        }
        out += std::int64_t{3} * run.length;
    }
}

void draw_line(point from, point to, colour line, pixel_buffer& into) {
    const point way = to - from;
    const std::int64_t steps = std::max({std::abs(way.x), std::abs(way.y), std::int64_t{1}});
    for (std::int64_t step = 0; step <= steps; ++step)
        if (const point at = from + point{way.x * step / steps, way.y * step / steps};
            rect{0, 0, into.size.x, into.size.y}.contains(at))
            std::memcpy(into.at(at), &line, 3);
}

} // namespace

void rasterize(const coloured_dots& dots, const camera& eye, pixel_buffer& into) {
    into.size = eye.size();
    into.bytes.resize(3 * into.size.x * into.size.y);
    const lattice shape = eye.dots();
    const auto tile = shape.tile();
    const std::int64_t width = shape.spacing().x;
    const auto [first_dot, origin] = eye.first_tile();
    const point base = first_dot - point{eye.dots_in_sight().x, 0};
    const std::int64_t first_tile = floor_divide(-origin.x, width);
    const std::int64_t skipped = -origin.x - first_tile * width;
    const std::int64_t count = (skipped + into.size.x + width - 1) / width;
    std::vector<std::uint8_t> row(3 * count * width + 1);
    std::vector<const colour*> sources;
    std::vector<const colour*> last_sources;
    std::size_t last_within = 0;
    for (std::int64_t y = 0; y < into.size.y; ++y) {
        const std::int64_t down = floor_divide(y - origin.y, std::ssize(tile));
        const std::int64_t within = y - origin.y - down * std::ssize(tile);
        const point dot =
            base + (shape.hexagonal() ? point{first_tile + down, 2 * down} : point{first_tile, down});
        sources.clear();
        for (const lattice::run& run : tile[within])
            sources.push_back(dots.row(dot.y + run.dot.y) + dot.x + run.dot.x);
        if (sources != last_sources || tile[within] != tile[last_within])
            fill_row(dots, sources, tile[within], count, row.data());
        std::swap(sources, last_sources);
        last_within = within;
        std::memcpy(into.at({0, y}), &row[3 * skipped], 3 * into.size.x);
    }
}

void draw_outline(const rect& dots, colour line, const camera& eye, pixel_buffer& into, int width) {
    // A side that is cut off here is drawn in the margin, out of sight.
    const rect near = intersection(dots, eye.dots_in_sight());
    if (near.empty())
        return;
    const auto corner_before = [&](point dot) {
        const point twice = eye.pixel_of(dot) + eye.pixel_of(dot - point{1, 1}) - point{1, 1};
        return point{floor_divide(twice.x, 2), floor_divide(twice.y, 2)};
    };
    const std::array corners{corner_before(near.corner()), corner_before({near.right(), near.y}),
                             corner_before({near.right(), near.bottom()}),
                             corner_before({near.x, near.bottom()})};
    for (std::size_t side = 0; side < corners.size(); ++side)
        for (int pen = 0; pen < width * width; ++pen) {
            const point by{pen % width - width / 2, pen / width - width / 2};
            draw_line(corners[side] + by, corners[(side + 1) % corners.size()] + by, line, into);
        }
}

} // namespace calclife
