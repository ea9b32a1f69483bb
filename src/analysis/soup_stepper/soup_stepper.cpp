#include "analysis/soup_stepper/soup_stepper.hpp"

#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// In the nanoseconds of `strip_field::work`.
constexpr std::int64_t work_between_polls = 2'000'000;

struct saved_soup : pattern_stepper::saved_generation {
    /// The cells that are not tracked are in `strips` if `tiles` is null.
    strip_field::image strips;
    pattern_stepper::saved tiles;
    std::vector<spaceship_tracker::tracked_ship> ships;
};

} // namespace

bool soup_stepper::serves(const rule_spec& rule) {
    return fits_in_bits(rule) && rule.period() == 1;
}

soup_stepper::soup_stepper(std::shared_ptr<const rule_spec> rule, const plane_options& options)
    : rule_(std::move(rule)), options_(options), tracker_(rule_, options) {
    if (const bit_kernel kernel(rule_->at(0)); kernel.logic().only_counts)
        strips_.emplace(kernel, *options_.isa);
    assign({});
}

tiled_stepper& soup_stepper::use_tiles() {
    if (!tiles_)
        tiles_.emplace(rule_, 0, options_);
    in_strips_ = false;
    return *tiles_;
}

void soup_stepper::assign(const cell_list& cells) {
    time_ = 0;
    at_rest_ = false;
    next_poll_ = work_between_polls;
    tracker_.assign({});
    if (strips_ && strips_->assign(cells))
        in_strips_ = true;
    else
        use_tiles().assign(cells);
}

pattern_stepper::saved soup_stepper::save() const {
    const auto copy = std::make_shared<saved_soup>();
    if (in_strips_)
        copy->strips = strips_->save();
    else
        copy->tiles = tiles_->save();
    copy->ships = tracker_.tracked();
    copy->time = time_;
    copy->bytes =
        in_strips_ ? copy->strips.pieces.capacity() * sizeof(strip_field::image::piece) : copy->tiles->bytes;
    return copy;
}

void soup_stepper::restore(const saved_generation& copy) {
    const auto& soup = static_cast<const saved_soup&>(copy);
    time_ = soup.time;
    at_rest_ = false;
    next_poll_ = work_between_polls;
    tracker_.assign(soup.ships);
    in_strips_ = soup.tiles == nullptr;
    if (in_strips_)
        strips_->assign(soup.strips);
    else
        use_tiles().restore(*soup.tiles);
}

bool soup_stepper::reach(std::int64_t goal, const interrupt& stop) {
    for (; time_ < goal; ++time_) {
        if (tracker_.review_due(time_))
            review_spaceships();
        if (!step(stop))
            return false;
    }
    return true;
}

bool soup_stepper::step(const interrupt& stop) {
    if (in_strips_) {
        if (strips_->work() >= next_poll_) {
            next_poll_ = strips_->work() + work_between_polls;
            if (stop && stop())
                return false;
        }
        if (strips_->step())
            return true;
        use_tiles().assign(strips_->live_cells());
    }
    return tiles_->reach(tiles_->time() + 1, stop);
}

void soup_stepper::review_spaceships() {
    std::optional<std::vector<rect>> patches;
    if (in_strips_)
        patches = strips_->extents();
    else if (tiles_->tiles().tiles() <= spaceship_tracker::most_boxes)
        patches = tiles_->tiles().extents();
    at_rest_ = in_strips_ && strips_->asleep() && tracker_.all_escape(time_, *patches);
    const std::vector<cell> edits = tracker_.review(time_, std::move(patches), [&](const rect& box) {
        return in_strips_ ? strips_->read(box) : tiles_->tiles().read(box);
    });
    if (edits.empty() || (in_strips_ && strips_->write(edits)))
        return;
    if (in_strips_)
        use_tiles().assign(strips_->live_cells());
    tiles_->write(edits);
}

std::int64_t soup_stepper::population() const {
    return (in_strips_ ? strips_->population() : tiles_->population()) + tracker_.population(time_);
}

bool soup_stepper::was_empty() const {
    return time_ > 0 && (in_strips_ ? strips_->population(1) == 0 : tiles_->was_empty());
}

cell_list soup_stepper::live_cells() const {
    cell_list computed = in_strips_ ? strips_->live_cells() : tiles_->live_cells();
    if (tracker_.tracked().empty())
        return computed;
    const cell_list tracked = tracker_.live_cells(time_);
    cell_list all(computed.size() + tracked.size());
    std::merge(computed.begin(), computed.end(), tracked.begin(), tracked.end(), all.begin(),
               [](const cell& a, const cell& b) { return reads_before(a.at, b.at); });
    return all;
}

} // namespace calclife
