#include "drawing/stencil.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>

namespace calclife {

namespace {

/// Each digit is one stroke. A pair of figures is a place in a box that is 4 wide and 8 high.
constexpr std::string_view digit_strokes[] = {
    "103041473818070110",         "122028",   "0110304143070848",
    "01103041433424344547381807", "38300646", "400003334447381807",
    "30100107183847453404",       "004018",   "14030110304143341405071838474534",
    "18384741301001031444"};

} // namespace

void stencil::stroke(std::span<const spot> path, double width) {
    const double reach = width / 2 + 0.5;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const spot from = path[index == 0 ? 0 : index - 1];
        const spot to = path[index];
        const spot way{to.x - from.x, to.y - from.y};
        const double square = std::max(way.x * way.x + way.y * way.y, 1e-9);
        const auto span = [&](double a, double b, std::int64_t size) {
            const auto within = [&](double at) {
                return static_cast<std::int64_t>(std::clamp(at, 0.0, static_cast<double>(size)));
            };
            return std::pair(within(std::min(a, b) - reach), within(std::max(a, b) + reach + 1));
        };
        const auto [left, right] = span(from.x, to.x, cover_.width());
        const auto [top, bottom] = span(from.y, to.y, cover_.height());
        for (point at{0, top}; at.y < bottom; ++at.y)
            for (at.x = left; at.x < right; ++at.x) {
                const spot own{at.x + 0.5 - from.x, at.y + 0.5 - from.y};
                const double along = std::clamp((own.x * way.x + own.y * way.y) / square, 0.0, 1.0);
                const spot away{own.x - along * way.x, own.y - along * way.y};
                const double share =
                    std::clamp(reach - std::sqrt(away.x * away.x + away.y * away.y), 0.0, 1.0);
                cover_[at] = std::max(cover_[at], static_cast<state>(255 * share));
            }
    }
}

void stencil::paint(pixel_buffer& into, point corner, colour ink) const {
    const rect part = intersection(cover_.area().moved(corner), {0, 0, into.size.x, into.size.y});
    for (point at = part.corner(); at.y < part.bottom(); ++at.y)
        for (at.x = part.x; at.x < part.right(); ++at.x)
            if (const unsigned share = cover_[at - corner]; share != 0)
                for (unsigned channel = 0; channel < 3; ++channel) {
                    std::uint8_t& level = into.at(at)[channel];
                    level = (level * (255 - share) + (ink >> 8 * channel & 0xffU) * share) / 255;
                }
}

stencil number_stencil(int number, int side) {
    const std::string digits = std::to_string(std::abs(number));
    const auto across = static_cast<double>(6 * digits.size() - 2);
    const double unit = side * std::min(0.065, 0.7 / across);
    stencil made({side, side});
    double left = (side - unit * across) / 2;
    for (const char digit : digits) {
        std::vector<spot> path;
        for (std::string_view rest = digit_strokes[digit - '0']; !rest.empty(); rest.remove_prefix(2))
            path.push_back({left + unit * (rest[0] - '0'), side / 2.0 + unit * (rest[1] - '4')});
        made.stroke(path, std::max(1.2 * unit, 1.0));
        left += 6 * unit;
    }
    return made;
}

stencil arrow_stencil(point way, int side) {
    const auto place = [&](double along, double across) {
        return spot{side * (0.5 + along * way.x - across * way.y),
                    side * (0.5 + along * way.y + across * way.x)};
    };
    stencil made({side, side});
    const double width = std::max(side / 8.0, 1.0);
    made.stroke(std::array{place(-0.36, 0), place(0.34, 0)}, width);
    made.stroke(std::array{place(0.06, -0.27), place(0.34, 0), place(0.06, 0.27)}, width);
    return made;
}

pixel_buffer filled_picture(point size, colour ground) {
    pixel_buffer made{size, std::vector<std::uint8_t>(3 * size.x * size.y + 1)};
    for (std::uint8_t* out = made.bytes.data(); out + 1 < made.bytes.data() + made.bytes.size();)
        out = put_pixel(out, ground);
    made.bytes.pop_back();
    return made;
}

} // namespace calclife
