#include "drawing/painter.hpp"

#include "drawing/rasterize.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

/// The past of the sheet's window is kept while it is out of sight, if that adds no more dots than this.
constexpr big most_dots_out_of_sight = 300'000;
constexpr double fading_half_life = 5;

using colours_by_age = std::array<colour, 256>;

/// From yellow for the newborn, through red, to deep blue from about a hundred generations on.
colours_by_age colours_of_the_living() {
    constexpr std::array<colour, 5> stops{0xF5B800, 0xF0642B, 0xC8326E, 0x7A3BA8, 0x27459C};
    colours_by_age colours{};
    for (std::size_t age = 0; age < colours.size(); ++age) {
        const double along = std::min(std::log2(1.0 + age) * 0.6, stops.size() - 1.001);
        const auto stop = static_cast<std::size_t>(along);
        colours[age] = mix(stops[stop], stops[stop + 1], along - stop);
    }
    return colours;
}

colours_by_age colours_of_the_dead(const scene& shown) {
    colours_by_age colours{};
    for (std::size_t age = 0; age < colours.size(); ++age) {
        const double fading = shown.view == view_kind::fading ? 0.55 * std::exp2(age / -fading_half_life) : 0;
        colours[age] =
            mix(shown.palette[0], shown.palette[1], shown.view == view_kind::trails ? 0.22 : fading);
    }
    colours[dot_ages::never] = shown.palette[0];
    return colours;
}

} // namespace

colour mix(colour from, colour to, double share) {
    colour made = 0;
    for (const unsigned shift : {16U, 8U, 0U})
        made |= static_cast<colour>(std::lround(std::lerp(from >> shift & 0xffU, to >> shift & 0xffU, share)))
                << shift;
    return made;
}

void painter::colour_dots(const scene& shown, const camera& eye, const rect& in_sight) {
    const rect inside = intersection(in_sight, eye.dots_of(shown.space));
    const rect with_window = enclosing(inside, eye.dots_of(shown.window));
    const big more = big{with_window.width} * with_window.height - big{inside.width} * inside.height;
    const rect kept = more <= most_dots_out_of_sight ? with_window : inside;
    ages_.take(read_dots(shown.cells, kept.empty() ? rect{} : kept, eye.shift()), shown.generation);

    colours_.resize(in_sight.width * in_sight.height);
    if (inside != in_sight)
        std::fill(colours_.begin(), colours_.end(), ink::beyond_edges);
    if (inside.empty())
        return;
    const auto colour_at = [&](point dot) {
        return &colours_[(dot.y - in_sight.y) * in_sight.width + dot.x - in_sight.x];
    };
    // One table serves for both, so that the loop has no branch: the dead are found by age, and the living
    // after them.
    std::array<colour, 512> table{};
    std::ranges::copy(colours_of_the_dead(shown), table.begin());
    static const colours_by_age by_age = colours_of_the_living();
    std::copy_n(shown.view == view_kind::age ? by_age.data() : shown.palette.data(), max_states, &table[256]);
    for (std::int64_t y = inside.y; y < inside.bottom(); ++y) {
        const std::int64_t first = (y - kept.y) * kept.width + inside.x - kept.x;
        const state* states = &ages_.frame().states.cells()[first];
        const dot_ages::age* ages = &ages_.ages().cells()[first];
        const std::uint8_t* of_living = shown.view == view_kind::age ? ages : states;
        colour* out = colour_at({inside.x, y});
        for (std::int64_t x = 0; x < inside.width; ++x) {
            const unsigned alive = 0U - static_cast<unsigned>(states[x] != 0);
            out[x] = table[((256U + of_living[x]) & alive) | (ages[x] & ~alive)];
        }
    }

    const rect box = intersection(inside, eye.dots_of(shown.floating.bounds()));
    if (box.empty())
        return;
    const dot_grid floating = read_dots(shown.floating, box, eye.shift());
    const colour shade = mix(shown.palette[0], ink::floating, 0.15);
    for (std::int64_t y = box.y; y < box.bottom(); ++y)
        for (std::int64_t x = box.x; x < box.right(); ++x) {
            const bool alive = ages_.frame().states[point{x, y} - kept.corner()] != 0;
            if (floating.states[point{x, y} - box.corner()] != 0)
                *colour_at({x, y}) = alive ? ink::clash : ink::floating;
            else if (!alive)
                *colour_at({x, y}) = shade;
        }
}

void painter::paint(const scene& shown, const camera& eye, pixel_buffer& into) {
    const rect in_sight = eye.dots_in_sight();
    colour_dots(shown, eye, in_sight);
    rasterize({in_sight, colours_, mix(shown.palette[0], ink::beyond_edges, 0.25), ink::beyond_edges}, eye,
              into);
    if (shown.window != shown.space)
        draw_outline(eye.dots_of(shown.window), ink::outline, eye, into);
}

} // namespace calclife
