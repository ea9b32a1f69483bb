#include "formats/rules/palette.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

constexpr colour dark_ground = 0x303030;
constexpr colour first_colours[] = {standard::white,  standard::blue,   standard::red,
                                    standard::yellow, standard::green,  standard::purple,
                                    standard::grey,   standard::orange, standard::brown};

/// Hues a golden angle apart never repeat, and keep successive states far from each other.
colour spread_colour(int value) {
    const double hue = std::fmod(value * 0.6180339887498949, 1.0) * 6;
    const double brightness = 0.92 - 0.15 * (value % 3);
    const double saturation = value % 2 == 0 ? 0.55 : 0.85;
    colour made = 0;
    for (const int offset : {5, 3, 1}) {
        const double k = std::fmod(offset + hue, 6.0);
        const double level = brightness * (1 - saturation * std::clamp(std::min(k, 4 - k), 0.0, 1.0));
        made = made << 8U | static_cast<colour>(std::lround(level * 255));
    }
    return made;
}

} // namespace

std::vector<colour> default_palette(const rule_spec& rule) {
    std::vector<colour> palette(max_states);
    for (int value = 0; value < max_states; ++value)
        palette[value] = state_colour(rule, value);
    return palette;
}

message state_label(const rule_spec& rule, int value) {
    const auto named = rule.state_names.find(value);
    return named == rule.state_names.end() ? say("label_state_number", value) : named->second;
}

colour state_colour(const rule_spec& rule, int value) {
    if (const auto own = rule.colours.find(value); own != rule.colours.end())
        return own->second;
    if (value == 0 && !rule.colours.empty())
        return dark_ground;
    return value < std::ssize(first_colours) ? first_colours[value] : spread_colour(value);
}

} // namespace calclife
