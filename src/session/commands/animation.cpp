#include "session/commands/animation.hpp"

#include "core/error.hpp"
#include "engine/factory/make_universe.hpp"
#include "formats/io/gif.hpp"
#include "formats/rules/palette.hpp"

namespace calclife {

namespace {

/// The pixels of a frame that starts `offset` pixels into the first of the cells. The last pixel of each cell
/// may be a `line`.
grid magnified_frame(const grid& cells, point offset, const animation_plan& plan, std::optional<state> line) {
    const std::int64_t size = plan.cell_size;
    grid pixels(plan.area.width * size, plan.area.height * size);
    for (std::int64_t y = 0; y < pixels.height(); ++y) {
        state* out = &pixels[{0, y}];
        const bool between_rows = line && (y + offset.y) % size == size - 1;
        for (std::int64_t x = 0, column = 0, within = offset.x; x < pixels.width(); ++x) {
            const bool last = ++within == size;
            out[x] = between_rows || (line && last) ? *line : cells[{column, (y + offset.y) / size}];
            column += last ? 1 : 0;
            within = last ? 0 : within;
        }
    }
    return pixels;
}

} // namespace

grid film::shades(const snapshot& frame, const rect& area) const {
    return (scales.empty() ? frame.cells
                           : cell_tree::from_grid(frame.shades(setup.area(), scales), frame.corner))
        .read(area.moved(frame.corner - start.corner));
}

bool film::play(const std::function<bool(int)>& cancelled,
                const std::function<void(const snapshot&)>& visit) const {
    if (frames < 1 || generations_per_frame < 1)
        throw error("bad_animation");
    snapshot now = adapted_to(start, setup);
    const auto cells = make_universe(setup, now.cells, now.numbers);
    for (int frame = 0; frame < frames; ++frame) {
        if (frame > 0)
            cells->advance(generations_per_frame, now.counters, pace::may_jump,
                           [&] { return cancelled(frame); });
        if (cancelled(frame))
            return false;
        visit({now.counters, cells->snapshot(), now.corner, cells->numbers()});
    }
    return true;
}

std::string make_animation(const film& shown, const animation_plan& plan,
                           const std::function<bool(int)>& cancelled) {
    if (plan.frames_per_second < 1 || plan.cell_size < 1)
        throw error("bad_animation");
    std::vector<colour> palette(shown.palette.begin(),
                                shown.palette.begin() +
                                    (shown.scales.empty() ? shown.setup.rule->states : colour_scale::bands));
    std::optional<state> line;
    if (plan.grid_lines && plan.cell_size > 2 && palette.size() < max_states) {
        line = palette.size();
        palette.push_back(is_light(palette[0]) ? 0xC9D1DE : 0x4A4A4A);
    }
    gif_encoder animation(big{plan.area.width} * plan.cell_size, big{plan.area.height} * plan.cell_size,
                          palette, shown.frames, plan.frames_per_second);
    std::int64_t done = 0;
    const auto add = [&](const snapshot& frame) {
        // The way that has been gone, as whole cells and the pixels that are left.
        const auto gone = [&](std::int64_t cells) {
            const big pixels = big{cells} * plan.cell_size * done / shown.frames;
            const auto left =
                static_cast<std::int64_t>((pixels % plan.cell_size + plan.cell_size) % plan.cell_size);
            return std::pair(static_cast<std::int64_t>((pixels - left) / plan.cell_size), left);
        };
        const auto [x, across] = gone(plan.travel.x);
        const auto [y, down] = gone(plan.travel.y);
        const rect area{plan.area.x + x, plan.area.y + y, plan.area.width + 1, plan.area.height + 1};
        animation.add_frame(magnified_frame(shown.shades(frame, area), {across, down}, plan, line));
        ++done;
    };
    return shown.play(cancelled, add) ? std::move(animation).finish() : "";
}

} // namespace calclife
