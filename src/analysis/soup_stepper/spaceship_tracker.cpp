#include "analysis/soup_stepper/spaceship_tracker.hpp"

#include <algorithm>

#include "analysis/stepper/motion.hpp"

namespace calclife {

namespace {

static_assert(spaceship_tracker::review_interval % spaceship_tracker::period == 0);
constexpr std::size_t most_shapes = 4096;
constexpr std::int64_t largest_side = 8;
/// Reviews are left out for this long at most, while every spaceship is far from everything.
constexpr std::int64_t longest_wait = 4 * spaceship_tracker::review_interval;

point times(point shift, std::int64_t count) {
    return {shift.x * count, shift.y * count};
}

/// Whether what is in `boxes[own]` can move by `shift` each period for that long, and meet nothing.
bool has_clear_path(std::span<const rect> boxes, std::size_t own, point shift,
                    std::int64_t generations = spaceship_tracker::review_interval) {
    // The others spread, it swells within a period, and two cells act on each other from two apart.
    const std::int64_t margin = (generations - 1) + (spaceship_tracker::period - 1) + 2;
    const rect path =
        enclosing(boxes[own], boxes[own].moved(times(shift, generations / spaceship_tracker::period - 1)));
    const rect near{path.x - margin, path.y - margin, path.width + 2 * margin, path.height + 2 * margin};
    return std::all_of(boxes.begin(), boxes.end(), [&](const rect& other) {
        return other.right() <= near.x || near.right() <= other.x || other.bottom() <= near.y ||
               near.bottom() <= other.y || &other == &boxes[own];
    });
}

} // namespace

point spaceship_tracker::tracked_ship::origin_at(std::int64_t time) const {
    return origin + times(kind->shift, time / period);
}

void spaceship_tracker::assign(const std::vector<tracked_ship>& ships) {
    next_review_ = 0;
    ships_ = ships;
    count_cells();
}

void spaceship_tracker::count_cells() {
    populations_ = {};
    for (const tracked_ship& ship : ships_)
        for (int phase = 0; phase < period; ++phase)
            populations_[phase] += std::ssize(ship.kind->phases[phase]);
}

cell_list spaceship_tracker::live_cells(std::int64_t time) const {
    cell_list cells;
    cells.reserve(population(time));
    for (const tracked_ship& ship : ships_)
        for (const cell& each : ship.kind->phases[time % period])
            cells.push_back({each.at + ship.origin_at(time), each.value});
    sort_cells(cells);
    return cells;
}

bool spaceship_tracker::all_escape(std::int64_t time, std::span<const rect> fixed) const {
    // Each side may swell within a period, and two cells act on each other from two apart.
    constexpr std::int64_t margin = 2 * (period - 1) + 2;
    const auto box_of = [&](const tracked_ship& ship) { return ship.kind->box.moved(ship.origin_at(time)); };
    return std::ranges::none_of(ships_, [&](const tracked_ship& ship) {
        const rect box = box_of(ship);
        const auto meets = [&](const rect& other, point speed) {
            return ever_overlap(
                rect{box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin}.moved(
                    point{} - speed),
                speed, other);
        };
        return std::ranges::any_of(fixed,
                                   [&](const rect& other) { return meets(other, ship.kind->shift); }) ||
               std::ranges::any_of(ships_, [&](const tracked_ship& other) {
                   return &other != &ship && meets(box_of(other), ship.kind->shift - other.kind->shift);
               });
    });
}

std::vector<cell> spaceship_tracker::review(std::int64_t time, std::optional<std::vector<rect>> patches,
                                            const std::function<grid(const rect&)>& read) {
    const bool crowded = !patches || patches->size() + ships_.size() > most_boxes;
    std::vector<rect> boxes = crowded ? std::vector<rect>() : std::move(*patches);
    const std::size_t patch_count = boxes.size();
    for (const tracked_ship& ship : ships_)
        boxes.push_back(ship.kind->box.moved(ship.origin_at(time)));

    std::vector<cell> edits;
    const auto edit = [&](const tracked_ship& ship, state value) {
        for (const cell& each : ship.kind->phases[0])
            edits.push_back({each.at + ship.origin_at(time), value});
    };
    std::int64_t wait = longest_wait;
    for (std::size_t i = ships_.size(); i-- > 0;) {
        const point shift = ships_[i].kind->shift;
        while (!crowded && wait > review_interval && !has_clear_path(boxes, patch_count + i, shift, wait))
            wait /= 2;
        if (crowded || (wait == review_interval && !has_clear_path(boxes, patch_count + i, shift))) {
            edit(ships_[i], 1);
            ships_.erase(ships_.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    for (std::size_t i = 0; i < patch_count; ++i) {
        if (std::max(boxes[i].width, boxes[i].height) > largest_side || !has_clear_path(boxes, i, {}))
            continue;
        if (const auto kind = recognise(read(boxes[i])); kind && has_clear_path(boxes, i, kind->shift)) {
            ships_.push_back({kind, boxes[i].corner() - times(kind->shift, time / period)});
            edit(ships_.back(), 0);
        }
    }
    next_review_ = time + (edits.empty() ? wait : review_interval);
    if (!edits.empty())
        count_cells();
    return edits;
}

std::shared_ptr<const spaceship_tracker::spaceship> spaceship_tracker::recognise(const grid& cells) {
    std::uint64_t key = 0;
    for (std::int64_t y = 0; y < cells.height(); ++y)
        for (std::int64_t x = 0; x < cells.width(); ++x)
            key |= std::uint64_t{cells[{x, y}]} << (y * largest_side + x);
    if (const auto known = shapes_.find(key); known != shapes_.end())
        return known->second;

    if (!test_field_)
        test_field_.emplace(rule_, cell_tree(), options_);
    test_field_->assign(live_cells_of(cells));
    spaceship tried{.box = cells.area()};
    for (cell_list& phase : tried.phases) {
        phase = test_field_->live_cells();
        test_field_->compute(rule_->schedule[0], simd::counting::nothing, {});
        test_field_->commit();
    }
    tried.shift = shift_between(tried.phases[0], test_field_->live_cells()).value_or(point{});
    if (shapes_.size() >= most_shapes)
        shapes_.clear();
    return shapes_[key] =
               tried.shift == point{} ? nullptr : std::make_shared<const spaceship>(std::move(tried));
}

} // namespace calclife
