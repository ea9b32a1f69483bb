// A soup spends much of its time on the gliders that it has thrown out. So every few generations comes a
// survey, which puts a box around each patch of cells and each flight. Nothing spreads faster than a
// cell a generation. If no other box can thus come within sight of a spaceship's path before the next
// survey, it coasts until then; otherwise it is computed. The cells are exact either way.

#include "analysis/coasting_plane.hpp"

#include "engine/bit_kernel.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::int64_t survey_interval = 16;
static_assert(survey_interval % coasting_plane::lap == 0);
/// A survey compares every two boxes.
constexpr std::size_t most_boxes = 128;
constexpr std::size_t most_shapes = 4096;
constexpr std::int64_t largest_side = 8;

point times(point shift, std::int64_t count) {
    return {shift.x * count, shift.y * count};
}

/// Whether what is in `boxes[own]` can move by `shift` each lap for that long, and meet nothing.
bool has_clear_path(std::span<const rect> boxes, std::size_t own, point shift,
                    std::int64_t generations = survey_interval) {
    // The others spread, it swells within a lap, and two cells act on each other from two apart.
    const std::int64_t margin = (generations - 1) + (coasting_plane::lap - 1) + 2;
    const rect path =
        enclosing(boxes[own], boxes[own].moved(times(shift, generations / coasting_plane::lap - 1)));
    const rect near{path.x - margin, path.y - margin, path.width + 2 * margin, path.height + 2 * margin};
    return std::all_of(boxes.begin(), boxes.end(), [&](const rect& other) {
        return other.right() <= near.x || near.right() <= other.x || other.bottom() <= near.y ||
               near.bottom() <= other.y || &other == &boxes[own];
    });
}

} // namespace

coasting_plane::coasting_plane(std::shared_ptr<const rule> law, big start, const plane_options& options)
    : law_(std::move(law)), options_(options), can_coast_(fits_in_bits(*law_) && law_->period() == 1),
      ground_(law_, start, options) {}

void coasting_plane::assign(const cell_list& cells) {
    spared_survey_ = -1;
    flights_.clear();
    coasting_ = {};
    ground_.assign(cells);
}

void coasting_plane::assign(const image& saved) {
    spared_survey_ = -1;
    flights_ = saved.flights;
    count_coasting();
    ground_.assign(saved);
}

bool coasting_plane::reach(std::int64_t goal, const interrupt& stop) {
    while (time() < goal) {
        if (can_coast_ && time() % survey_interval == 0 && time() != spared_survey_)
            survey();
        if (!ground_.step(stop))
            return false;
    }
    return true;
}

cell_list coasting_plane::live_cells() const {
    cell_list cells = ground_.live_cells();
    if (flights_.empty())
        return cells;
    cell_list coasting;
    coasting.reserve(coasting_[time() % lap]);
    for (const flight& one : flights_)
        for (const cell& each : one.kind->phases[time() % lap])
            coasting.push_back({each.at + origin_now(one), each.value});
    sort_cells(coasting);
    cell_list all(cells.size() + coasting.size());
    std::merge(cells.begin(), cells.end(), coasting.begin(), coasting.end(), all.begin(),
               [](const cell& a, const cell& b) { return reads_before(a.at, b.at); });
    return all;
}

point coasting_plane::origin_now(const flight& one) const {
    return one.origin + times(one.kind->shift, time() / lap);
}

void coasting_plane::count_coasting() {
    coasting_ = {};
    for (const flight& one : flights_)
        for (int phase = 0; phase < lap; ++phase)
            coasting_[phase] += std::ssize(one.kind->phases[phase]);
}

void coasting_plane::survey() {
    auto extents = ground_.extents(most_boxes - flights_.size());
    const bool crowded = !extents;
    std::vector<rect> boxes = std::move(extents).value_or(std::vector<rect>());
    const std::size_t grounded = boxes.size();
    for (const flight& one : flights_)
        boxes.push_back(one.kind->box.moved(origin_now(one)));

    std::vector<cell> edits;
    const auto edit = [&](const flight& one, state value) {
        for (const cell& each : one.kind->phases[0])
            edits.push_back({each.at + origin_now(one), value});
    };
    bool all_far = true;
    for (std::size_t i = flights_.size(); i-- > 0;) {
        const point shift = flights_[i].kind->shift;
        if (!crowded && has_clear_path(boxes, grounded + i, shift, 2 * survey_interval))
            continue;
        all_far = false;
        if (crowded || !has_clear_path(boxes, grounded + i, shift)) {
            edit(flights_[i], 1);
            flights_.erase(flights_.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    for (std::size_t i = 0; i < grounded; ++i) {
        if (std::max(boxes[i].width, boxes[i].height) > largest_side || !has_clear_path(boxes, i, {}))
            continue;
        if (const auto kind = recognise(boxes[i]); kind && has_clear_path(boxes, i, kind->shift)) {
            flights_.push_back({kind, boxes[i].corner() - times(kind->shift, time() / lap)});
            edit(flights_.back(), 0);
        }
    }
    spared_survey_ = edits.empty() && all_far ? time() + survey_interval : -1;
    if (edits.empty())
        return;
    count_coasting();
    ground_.write(edits);
}

std::shared_ptr<const coasting_plane::spaceship> coasting_plane::recognise(const rect& box) {
    const grid cells = ground_.read(box);
    std::uint64_t key = 0;
    for (std::int64_t y = 0; y < box.height; ++y)
        for (std::int64_t x = 0; x < box.width; ++x)
            key |= std::uint64_t{cells[{x, y}]} << (y * largest_side + x);
    if (const auto known = shapes_.find(key); known != shapes_.end())
        return known->second;

    if (!runway_)
        runway_.emplace(law_, cell_tree(), options_);
    runway_->assign(live_cells_of(cells));
    spaceship tried{.box = cells.area()};
    for (cell_list& phase : tried.phases) {
        phase = runway_->live_cells();
        runway_->compute(law_->schedule[0], simd::counting::nothing, {});
        runway_->commit();
    }
    tried.shift = shift_between(tried.phases[0], runway_->live_cells()).value_or(point{});
    if (shapes_.size() >= most_shapes)
        shapes_.clear();
    return shapes_[key] =
               tried.shift == point{} ? nullptr : std::make_shared<const spaceship>(std::move(tried));
}

} // namespace calclife
