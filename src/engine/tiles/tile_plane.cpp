// Sleeping tiles are still counted, because the plane keeps the tally from one buffer to the other, over
// all tiles, and corrects it wherever cells are overwritten. When the buffers swap, so do births and deaths.

#include "engine/tiles/tile_plane.hpp"

namespace calclife {

tile_plane::tile_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                       const plane_options& options)
    : rule_(std::move(rule)), field_(rule_, cells, options), backwards_{.deaths = field_.population()} {}

void tile_plane::advance(big generations, ledger& counters, pace /*how*/, const interrupt& stop) {
    const big goal = checked_add(counters.generation, generations);
    while (counters.generation < goal) {
        const std::optional<tally> gain =
            field_.compute(counters.generation, simd::counting::births_and_deaths, stop);
        if (!gain)
            return;
        backwards_ += *gain;
        counters.record(backwards_);
        backwards_ = {backwards_.deaths, backwards_.births};
        field_.commit();
    }
}

std::int64_t tile_plane::write(std::span<const cell> cells) {
    const tally gain = field_.write(cells);
    backwards_ += gain;
    return gain.deaths - gain.births;
}

void tile_plane::assign(std::span<const cell> cells) {
    field_.assign(cells);
    backwards_ = {.deaths = field_.population()};
}

} // namespace calclife
