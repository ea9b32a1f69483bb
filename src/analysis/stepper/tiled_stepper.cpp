#include "analysis/stepper/tiled_stepper.hpp"

namespace calclife {

namespace {

struct saved_tiles : pattern_stepper::saved_generation {
    tile_field::image tiles;
};

} // namespace

tiled_stepper::tiled_stepper(std::shared_ptr<const rule_spec> rule, big start, const plane_options& options)
    : rule_(std::move(rule)), start_(start), tiles_(rule_, cell_tree(), options) {}

void tiled_stepper::assign(const cell_list& cells) {
    time_ = 0;
    tiles_.assign(cells);
    even_population_ = std::ssize(cells);
}

pattern_stepper::saved tiled_stepper::save() const {
    const auto copy = std::make_shared<saved_tiles>();
    copy->tiles = tiles_.save();
    copy->time = time_;
    copy->bytes = copy->tiles.bytes.capacity();
    return copy;
}

void tiled_stepper::restore(const saved_generation& copy) {
    time_ = copy.time;
    tiles_.assign(static_cast<const saved_tiles&>(copy).tiles);
    even_population_ = tiles_.population();
}

void tiled_stepper::write(std::span<const cell> cells) {
    const tally gain = tiles_.write(cells);
    even_population_ += gain.deaths - gain.births;
}

bool tiled_stepper::reach(std::int64_t goal, const interrupt& stop) {
    for (; time_ < goal; ++time_) {
        // A generation replaces the one before last, so the even ones can be counted without the odd.
        const bool counted = time_ % 2 != 0;
        const std::optional<tally> gain = tiles_.compute(
            start_ + time_, counted ? simd::counting::population : simd::counting::nothing, stop);
        if (!gain)
            return false;
        tiles_.commit();
        even_population_ += counted ? gain->births - gain->deaths : 0;
    }
    return true;
}

std::int64_t tiled_stepper::population_ago(int generations) const {
    return time_ % 2 == generations ? even_population_ : tiles_.population(generations);
}

} // namespace calclife
