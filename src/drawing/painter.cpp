#include "drawing/painter.hpp"

#include "drawing/rasterize.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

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

/// Colours the dots in sight a row at a time, so that the colours never leave the processor's cache.
class row_colourer {
public:
    row_colourer(const scene& shown, const camera& eye, const dot_ages& past)
        : view_(shown.view), past_(past), in_sight_(eye.dots_in_sight()),
          inside_(intersection(in_sight_, eye.dots_of(shown.space))),
          shade_(mix(shown.palette[0], ink::floating, 0.15)), beyond_(in_sight_.width, ink::beyond_edges),
          plain_(beyond_) {
        if (const rect box = intersection(inside_, eye.dots_of(shown.floating.bounds())); !box.empty())
            floating_ = read_dots(shown.floating, box, eye.shift());
        if (!inside_.empty())
            std::fill_n(&plain_[inside_.x - in_sight_.x], inside_.width, shown.palette[0]);
        static const colours_by_age by_age = colours_of_the_living();
        std::ranges::copy(colours_of_the_dead(shown), table_.begin());
        std::copy_n(view_ == view_kind::age ? by_age.data() : shown.palette.data(), max_states, &table_[256]);
    }

    const colour* row(std::int64_t y) {
        const rect line = intersection(inside_, {in_sight_.x, y, in_sight_.width, 1});
        const rect lively = intersection(line, past_.frame().area);
        const rect floating = intersection(line, floating_.area);
        if (lively.empty() && floating.empty())
            return line.empty() ? beyond_.data() : plain_.data();
        auto& [held, colours] = rows_[y - 4 * floor_divide(y, 4)];
        if (std::exchange(held, y) != y) {
            colours = plain_;
            if (!lively.empty())
                colour_cells(lively, &colours[lively.x - in_sight_.x]);
            if (!floating.empty())
                colour_floating(floating, &colours[floating.x - in_sight_.x]);
        }
        return colours.data();
    }

private:
    void colour_cells(const rect& line, colour* __restrict out) const {
        const rect& area = past_.frame().area;
        const std::int64_t first = (line.y - area.y) * area.width + line.x - area.x;
        const state* states = &past_.frame().states.cells()[first];
        const dot_ages::age* ages = &past_.ages().cells()[first];
        if (view_ == view_kind::states) {
            std::transform(states, states + line.width, out,
                           [&](state value) { return table_[256 + value]; });
            return;
        }
        const std::uint8_t* of_living = view_ == view_kind::age ? ages : states;
        for (std::int64_t x = 0; x < line.width; ++x) {
            const unsigned alive = 0U - static_cast<unsigned>(states[x] != 0);
            out[x] = table_[((256U + of_living[x]) & alive) | (ages[x] & ~alive)];
        }
    }

    void colour_floating(const rect& line, colour* out) const {
        const dot_grid& cells = past_.frame();
        for (point dot = line.corner(); dot.x < line.right(); ++dot.x, ++out) {
            const bool alive = cells.area.contains(dot) && cells.states[dot - cells.area.corner()] != 0;
            if (floating_.states[dot - floating_.area.corner()] != 0)
                *out = alive ? ink::clash : ink::floating;
            else if (!alive)
                *out = shade_;
        }
    }

    view_kind view_;
    const dot_ages& past_;
    rect in_sight_;
    rect inside_;
    dot_grid floating_;
    colour shade_;
    /// The dead by age, and then the living. With one table for both, the loop has no branch.
    std::array<colour, 512> table_{};
    std::vector<colour> beyond_;
    std::vector<colour> plain_;
    std::array<std::pair<std::optional<std::int64_t>, std::vector<colour>>, 4> rows_;
};

} // namespace

colour mix(colour from, colour to, double share) {
    colour made = 0;
    for (const unsigned shift : {16U, 8U, 0U})
        made |= static_cast<colour>(std::lround(std::lerp(from >> shift & 0xffU, to >> shift & 0xffU, share)))
                << shift;
    return made;
}

void painter::paint(const scene& shown, const camera& eye, pixel_buffer& into) {
    if (shown.generation < ages_.generation())
        forget();
    ever_alive_ = enclosing(ever_alive_, shown.cells.bounds());
    const rect inside = intersection(eye.dots_in_sight(), eye.dots_of(shown.space));
    const rect with_window = enclosing(inside, eye.dots_of(shown.window));
    const big more = big{with_window.width} * with_window.height - big{inside.width} * inside.height;
    // From far away, a cell may show in the dot before its own.
    const rect lively = eye.dots_of(ever_alive_);
    const rect kept = intersection(more <= most_dots_out_of_sight ? with_window : inside,
                                   enclosing(lively, lively.moved({-1, -1})));
    ages_.take(read_dots(shown.cells, kept.empty() ? rect{} : kept, eye.shift()), shown.generation);

    row_colourer colours(shown, eye, ages_);
    rasterize({[&](std::int64_t y) { return colours.row(y); }, mix(shown.palette[0], ink::beyond_edges, 0.25),
               ink::beyond_edges},
              eye, into);
    if (shown.window != shown.space)
        draw_outline(eye.dots_of(shown.window), ink::outline, eye, into);
}

} // namespace calclife
