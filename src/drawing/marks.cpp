#include "drawing/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>

#include "drawing/painter.hpp"
#include "drawing/rasterize.hpp"
#include "drawing/stencil.hpp"
#include "formats/rules/palette.hpp"

namespace calclife {

namespace {

/// How far a point is from the strokes of a shape. The cell goes from -1 to 1 in both directions.
double distance_from_shape(fate what, double x, double y) {
    const auto cross = [](double a, double b) {
        return std::max(std::min(std::abs(a), std::abs(b)), std::max(std::abs(a), std::abs(b)) - 0.55);
    };
    if (what >= fate::goes) {
        const point way = offset_of(static_cast<int>(what) - static_cast<int>(fate::goes));
        const double length = std::hypot(way.x, way.y);
        const double along = (x * way.x + y * way.y) / length;
        const double across = std::abs(x * way.y - y * way.x) / length;
        const double shaft = std::max(across, std::abs(along) - 0.6);
        return std::min(shaft, std::max(0.1 - along, (along + across - 0.6) / 1.4));
    }
    switch (what) {
    case fate::arrives:
        return std::abs(std::max(std::abs(x), std::abs(y)) - 0.45);
    case fate::born:
        return cross(x, y);
    case fate::too_few:
        return std::abs(std::hypot(x, y) - 0.5);
    case fate::too_many:
        return cross((x + y) / 1.4, (x - y) / 1.4);
    case fate::dies:
        return std::max(std::abs(y), std::abs(x) - 0.55);
    default:
        return std::hypot(x, y) - 0.15;
    }
}

colour ink_for(fate what, colour ground) {
    constexpr std::array<colour, 6> on_light{0, 0x00843D, 0x1A1A1A, 0xC01020, 0x1A1A1A, 0x1A1A1A};
    constexpr std::array<colour, 6> on_dark{0, 0x6BF2A0, 0xFFFFFF, 0xFFD21F, 0xFFFFFF, 0xFFFFFF};
    return (is_light(ground) ? on_light : on_dark)[static_cast<int>(std::min(what, fate::changes))];
}

} // namespace

void draw_mark(fate what, const rect& box, colour ground, const std::function<void(point, colour)>& put) {
    if (what == fate::unchanged)
        return;
    const double half = static_cast<double>(std::min(box.width, box.height)) / 2;
    const double stroke = std::max(0.5, 0.15 * half);
    const colour ink = ink_for(what, ground);
    for (point at; at.y < box.height; ++at.y)
        for (at.x = 0; at.x < box.width; ++at.x) {
            const double away = half * distance_from_shape(what, (at.x - (box.width - 1) / 2.0) / half,
                                                           (at.y - (box.height - 1) / 2.0) / half);
            if (const double share = 2 * half < least_mark_pixels ? 1 : std::min(stroke + 0.5 - away, 1.0);
                share > 0)
                put(box.corner() + at, mix(ground, ink, share));
        }
}

void draw_marks(const grid& fates, const rect& area, const camera& eye, pixel_buffer& into) {
    const rect picture{0, 0, into.size.x, into.size.y};
    const std::int64_t side = std::max(eye.dot_pixels() - 1, 1);
    const auto put = [&](point pixel, colour shade) {
        if (picture.contains(pixel))
            std::memcpy(into.at(pixel), &shade, 3);
    };
    for (point at; at.y < fates.height(); ++at.y)
        for (at.x = 0; at.x < fates.width(); ++at.x)
            if (const point middle = eye.pixel_of(area.corner() + at);
                fates[at] != 0 && picture.contains(middle))
                draw_mark(static_cast<fate>(fates[at]),
                          {middle.x - (side + 1) / 2, middle.y - (side + 1) / 2, side, side}, into[middle],
                          put);
}

void draw_numbers(const std::vector<int>& numbers, const rect& area, bool in_corner, const camera& eye,
                  pixel_buffer& into) {
    const int side = in_corner ? eye.dot_pixels() * 9 / 20 : eye.dot_pixels() - 1;
    const point half{eye.dot_pixels() / 2, eye.dot_pixels() / 2};
    std::map<int, stencil> digits;
    for (std::int64_t index = 0; index < std::ssize(numbers); ++index) {
        const int number = numbers[index];
        const point corner =
            eye.pixel_of(area.corner() + point{index % area.width, index / area.width}) - half;
        const point ground = corner + point{half.x, 1};
        if (number == 0 || !rect{0, 0, into.size.x, into.size.y}.contains(ground))
            continue;
        if (!digits.contains(number))
            digits.emplace(number, number_stencil(number, side));
        digits.at(number).paint(into, corner, is_light(into[ground]) ? 0x1A1A1A : 0xFFFFFF);
    }
}

void draw_arrows(const cell_tree& cells, const std::map<state, point>& arrows, const camera& eye,
                 pixel_buffer& into) {
    constexpr int least_arrow_pixels = 6;
    if (arrows.empty() || eye.dot_pixels() < least_arrow_pixels)
        return;
    std::map<state, stencil> shapes;
    for (const auto& [value, way] : arrows)
        shapes.emplace(value, arrow_stencil(way, eye.dot_pixels() - 1));
    const rect area = eye.dots_in_sight();
    const grid seen = cells.read(area);
    const point half{eye.dot_pixels() / 2, eye.dot_pixels() / 2};
    for (point at; at.y < area.height; ++at.y)
        for (at.x = 0; at.x < area.width; ++at.x)
            if (const auto shape = shapes.find(seen[at]); shape != shapes.end())
                shape->second.paint(into, eye.pixel_of(area.corner() + at) - half, 0xFFFFFF);
}

void draw_selection(const rect& area, const camera& eye, pixel_buffer& into) {
    const rect dots = intersection(eye.dots_of(area), eye.dots_in_sight());
    if (dots.empty())
        return;
    // Hexagons lean, and get the outline alone.
    if (!eye.dots().hexagonal()) {
        const point corner = eye.pixel_of(dots.corner()) - point{eye.dot_pixels() / 2, eye.dot_pixels() / 2};
        const rect tinted =
            intersection({corner.x, corner.y, dots.width * eye.dot_pixels(), dots.height * eye.dot_pixels()},
                         {0, 0, into.size.x, into.size.y});
        for (std::int64_t y = tinted.y; y < tinted.bottom(); ++y)
            for (std::int64_t x = tinted.x; x < tinted.right(); ++x)
                for (unsigned channel = 0; channel < 3; ++channel) {
                    std::uint8_t& level = into.at({x, y})[channel];
                    level = (3 * level + (ink::floating >> 8 * channel & 0xffU)) / 4;
                }
    }
    draw_outline(dots, ink::floating, eye, into, 2);
}

} // namespace calclife
