#include "app/input/gestures.hpp"

#include "engine/transform.hpp"

#include <algorithm>

namespace calclife::app {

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

bool is_shortcut(const key_press& pressed, system::family on) {
    // Windows tells AltGr as Ctrl and Alt together, and a Mac tells Option as Alt.
    const bool for_a_character = pressed.alt && !pressed.mac_control &&
                                 on == (pressed.command ? system::family::windows : system::family::macos);
    return (pressed.command || pressed.alt || pressed.mac_control) &&
           !(for_a_character && pressed.character >= ' ');
}

std::optional<point> way_of(const key_press& pressed) {
    static const std::map<key, point> arrows{
        {key::left, {-1, 0}}, {key::right, {1, 0}}, {key::up, {0, -1}}, {key::down, {0, 1}}};
    const auto found = arrows.find(pressed.named);
    if (found == arrows.end() || is_shortcut(pressed))
        return std::nullopt;
    return found->second;
}

std::optional<floating_pattern::change> change_for(const key_press& pressed) {
    using enum floating_pattern::change;
    static const std::map<char16_t, floating_pattern::change> changes{
        {u'r', rotate_right},    {u'R', rotate_left},     {u'x', flip_left_right}, {u'X', flip_left_right},
        {u'y', flip_top_bottom}, {u'Y', flip_top_bottom}, {u'n', advance},         {u'N', advance}};
    const auto found = changes.find(pressed.character);
    if (found == changes.end() || is_shortcut(pressed))
        return std::nullopt;
    return found->second;
}

} // namespace calclife::app
