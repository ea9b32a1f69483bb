#include "app/viewer/space_time.hpp"

#include "core/error.hpp"
#include "engine/factory/make_universe.hpp"

namespace calclife::app {

std::int64_t space_time::depth_for(std::int64_t width) {
    constexpr std::int64_t most_cells = 600'000;
    return std::max<std::int64_t>(std::min(width / 2, most_cells / width), 24);
}

void space_time::take(const universe_setup& setup, const snapshot& now, const std::optional<snapshot>& seed,
                      std::span<const colour_scale> scales, std::size_t variable) {
    // It bounds the time of one frame.
    constexpr big most_cells_replayed = 200'000;
    const big generation = now.counters.generation;
    const grid present = now.shades(setup.area(), scales, variable);
    if (!rows_.empty() && rows_.back() == std::pair(generation, present))
        return;
    if (last_ && (last_->corner != now.corner || rows_.back().second.area() != present.area()))
        *this = {};
    const std::int64_t depth = depth_for(setup.width);
    const std::optional<snapshot>& from = last_ && last_->counters.generation <= generation ? last_ : seed;

    std::vector<std::pair<big, grid>> replayed;
    const big gap = from ? saturating_subtract(generation, from->counters.generation) : 0;
    if (gap > 1 && gap <= most_cells_replayed / std::max<big>(setup.width, now.cells.population()))
        refusal_in([&] {
            snapshot between = adapted_to(*from, setup);
            const auto cells = make_universe(setup, between.cells, between.numbers);
            cells->advance(std::max<big>(gap - depth, 0), between.counters, pace::each_generation, {});
            const auto shades = [&] {
                return snapshot{{}, cells->snapshot(), now.corner, cells->numbers()}.shades(setup.area(),
                                                                                            scales, variable);
            };
            for (; between.counters.generation < generation;
                 cells->advance(1, between.counters, pace::each_generation, {}))
                replayed.emplace_back(between.counters.generation, shades());
            if (shades() != present) // The cells or the rule were changed on the way.
                replayed.clear();
        });
    replayed.emplace_back(generation, present);
    while (!rows_.empty() && rows_.back().first >= replayed.front().first)
        rows_.pop_back();
    std::ranges::move(replayed, std::back_inserter(rows_));
    while (std::ssize(rows_) > depth)
        rows_.pop_front();
    last_ = now;

    grid all(setup.width, std::ssize(rows_));
    for (std::int64_t y = 0; y < all.height(); ++y)
        std::ranges::copy(rows_[y].second.cells(), &all[{0, y}]);
    cells_ = cell_tree::from_grid(all, now.corner - point{0, all.height() - 1});
}

} // namespace calclife::app
