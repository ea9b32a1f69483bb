#include "calc/input/gestures.hpp"

#include <com/sun/star/awt/KeyModifier.hpp>

#include <algorithm>

namespace calclife::calc {

std::vector<point> line_between(point from, point to) {
    const point way = to - from;
    const std::int64_t steps = std::max(std::abs(way.x), std::abs(way.y));
    const auto part = [&](std::int64_t length, std::int64_t step) {
        return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector<point> cells;
    for (std::int64_t step = 1; step <= steps; ++step)
        cells.push_back(from + point{part(way.x, step), part(way.y, step)});
    return cells;
}

std::optional<floating_pattern::change> change_for(const css::awt::KeyEvent& key) {
    using enum floating_pattern::change;
    static const std::map<char16_t, floating_pattern::change> changes{
        {u'r', rotate_right},    {u'R', rotate_left},     {u'x', flip_left_right}, {u'X', flip_left_right},
        {u'y', flip_top_bottom}, {u'Y', flip_top_bottom}, {u'n', advance},         {u'N', advance}};
    const auto found = changes.find(key.KeyChar);
    if (found == changes.end() || key.Modifiers > css::awt::KeyModifier::SHIFT)
        return std::nullopt;
    return found->second;
}

} // namespace calclife::calc
