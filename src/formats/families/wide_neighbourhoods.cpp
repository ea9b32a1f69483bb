#include "formats/families/wide_neighbourhoods.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace calclife {

namespace {

constexpr int max_gaussian_range = 50;

/// Whether the cell (x, y) belongs to a neighbourhood of range r.
using membership = bool (*)(int x, int y, int r);

const std::map<char, membership>& named_shapes() {
    static const std::map<char, membership> shapes{
        {'2', [](int x, int y, int r) { return x * x + y * y <= r * r; }},
        {'b', [](int x, int y, int) { return (x + y) % 2 != 0; }},
        {'d', [](int x, int y, int) { return (x + y) % 2 == 0; }},
        {'+', [](int x, int y, int) { return x == 0 || y == 0; }},
        {'x', [](int x, int y, int) { return x == y || x == -y; }},
        {'*', [](int x, int y, int) { return x == 0 || y == 0 || x == y || x == -y; }},
        {'#', [](int x, int y, int) { return std::abs(x) == 1 || std::abs(y) == 1; }},
        // These three are hexagonal.
        {'h', [](int x, int y, int r) { return std::abs(x - y) <= r; }},
        {'a', [](int x, int y, int) { return x == 0 || y == 0 || x == y; }},
        {'3', [](int x, int y, int) { return (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0); }},
        // Triangles are half as wide as they are high, so the range has been doubled.
        {'l', [](int x, int y, int r) {
             return 2 * std::abs(y) <= r && std::abs(x) <= (y < 0 ? r + 1 + y : r - y);
         }}};
    return shapes;
}

template <typename Weight>
void fill_weights(wide_count& wide, Weight weight) {
    wide.form = wide_count::shape::weighted;
    for (int y = -wide.range; y <= wide.range; ++y)
        for (int x = -wide.range; x <= wide.range; ++x)
            wide.weights.push_back(static_cast<std::int16_t>(weight(x, y)));
    wide.counts_middle = false;
}

int hex_digit(char c) {
    const std::size_t value = std::string_view("0123456789abcdef").find(text::lower(c));
    if (value == text::npos)
        throw error("rule_bad_weights");
    return static_cast<int>(value);
}

/// A final H only tells how to draw the cells, and a final L makes them triangles.
void take_grid(wide_count& wide, std::string_view& digits) {
    const char last = digits.empty() ? '\0' : text::lower(digits.back());
    wide.triangular = wide.triangular || last == 'l';
    digits.remove_suffix(last == 'h' || last == 'l' ? 1 : 0);
}

/// A bit for each cell but the middle one.
void set_custom(wide_count& wide, std::string_view digits) {
    const int side = 2 * wide.range + 1;
    if (std::ssize(digits) * 4 != side * side - 1)
        throw error("rule_bad_weights");
    int bit = -1;
    fill_weights(wide, [&](int x, int y) {
        if (x == 0 && y == 0)
            return static_cast<int>(wide.counts_middle);
        ++bit;
        return hex_digit(digits[bit / 4]) >> (3 - bit % 4) & 1;
    });
}

/// One or two digits for each cell, whose highest bit is a minus sign.
void set_weighted(wide_count& wide, std::string_view digits) {
    const std::size_t side = 2 * wide.range + 1;
    const std::size_t each = digits.size() / (side * side);
    if (each < 1 || each > 2 || digits.size() != each * side * side)
        throw error("rule_bad_weights");
    const int sign = each == 1 ? 0x8 : 0x80;
    fill_weights(wide, [&](int, int) {
        const int value = each == 1 ? hex_digit(digits[0]) : 16 * hex_digit(digits[0]) + hex_digit(digits[1]);
        digits.remove_prefix(each);
        return value < sign ? value : sign - value;
    });
}

} // namespace

void set_neighbourhood(wide_count& wide, std::string_view name) {
    const char letter = name.size() == 1 ? text::lower(name[0]) : '\0';
    const int most = letter == 'g' ? max_gaussian_range : letter == 'l' ? max_range / 2 : max_range;
    if (wide.range < 1 || wide.range > most)
        throw error("rule_bad_range", wide.range, most);
    if (const std::size_t classic = std::string_view("mnc").find(letter); classic != text::npos) {
        wide.form = static_cast<wide_count::shape>(classic);
    } else if (const auto shape = named_shapes().find(letter); shape != named_shapes().end()) {
        wide.triangular = letter == 'l';
        wide.range *= wide.triangular ? 2 : 1;
        fill_weights(wide, [&](int x, int y) {
            return x == 0 && y == 0 ? wide.counts_middle : shape->second(x, y, wide.range);
        });
    } else if (letter == 'g') {
        // The middle always has its weight, and with M1 it counts once more.
        fill_weights(wide, [&](int x, int y) {
            return (wide.range + 1 - std::abs(x)) * (wide.range + 1 - std::abs(y)) +
                   (x == 0 && y == 0 && wide.counts_middle ? 1 : 0);
        });
    } else if (text::take(name, "@")) {
        take_grid(wide, name);
        set_custom(wide, name);
    } else if (text::take(name, "w")) {
        take_grid(wide, name);
        set_weighted(wide, name);
    } else {
        throw error("rule_unsupported_neighbourhood", 'N' + text::excerpt(name));
    }
}

void set_state_weights(wide_count& wide, std::string_view digits) {
    take_grid(wide, digits);
    if (std::ssize(digits) != wide.states)
        throw error("rule_bad_state_weights", wide.states);
    for (const char digit : digits)
        wide.state_weights.push_back(hex_digit(digit));
}

} // namespace calclife
