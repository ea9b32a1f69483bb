// The object is looked for in the settled soup. Its motion is then played backwards, and compared with each
// generation of the soup.

#include "analysis/census/sighting.hpp"

#include "analysis/census/census.hpp"
#include "analysis/verdict/verdict.hpp"
#include "engine/tiles/tile_plane.hpp"
#include "formats/rules/rule_symmetry.hpp"

namespace calclife {

namespace {

/// Where an object is at any time.
struct object_path {
    std::vector<cell_list> phases;
    point shift;
    /// The time of the first phase.
    std::int64_t start = 0;

    cell_list at(std::int64_t time) const {
        const std::int64_t period = std::ssize(phases);
        const std::int64_t phase = ((time - start) % period + period) % period;
        const std::int64_t laps = (time - start - phase) / period;
        return moved(phases[phase], {laps * shift.x, laps * shift.y});
    }
};

/// True if those cells are there, and no other touches them.
bool stands_free(const tile_plane& plane, const cell_list& object) {
    const rect box = bounds_of(object);
    const rect near{box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    grid seen = plane.read(near);
    for (const cell& one : object)
        if (std::exchange(seen[one.at - near.corner()], 0) != one.value)
            return false;
    for (const cell& one : object)
        for (int place = 0; place < 9; ++place)
            if (seen[one.at + offset_of(place) - near.corner()] != 0)
                return false;
    return true;
}

/// The paths of some copies of the object among the cells of a soup that has settled.
std::vector<object_path> paths_in(const std::shared_ptr<const rule_spec>& rule,
                                  const cycle_finder::settled_pattern& settled, const cell_tree& object,
                                  const verdict& motion, const interrupt& stop) {
    constexpr std::size_t most_paths = 16;
    tile_plane soup(rule, cell_tree::from_cells(settled.cells), {.second_thread = false});
    tile_plane alone(rule, {}, {.second_thread = false});
    const auto period = static_cast<std::int64_t>(motion.period);
    const auto now = static_cast<std::int64_t>(settled.generation);
    std::vector<object_path> found;
    for (const orientation& turn : symmetries_of(*rule)) {
        cell_list cells = object.cells();
        for (cell& one : cells)
            one.at = turn(one.at);
        sort_cells(cells);
        alone.assign(cells);
        object_path path{.shift = turn(motion.shift)};
        for (ledger counters; counters.generation < period;
             alone.advance(1, counters, pace::each_generation, {}))
            path.phases.push_back(alone.live_cells());
        for (std::int64_t phase = 0; phase < period && !(stop && stop()); ++phase)
            for (const cell& first : settled.cells)
                if (const point by = first.at - path.phases[phase].front().at;
                    found.size() < most_paths && stands_free(soup, moved(path.phases[phase], by))) {
                    found.push_back({{}, path.shift, now - phase});
                    for (const cell_list& one : path.phases)
                        found.back().phases.push_back(moved(one, by));
                }
    }
    return found;
}

} // namespace

std::optional<sighting> find_in_soup(const std::shared_ptr<const rule_spec>& rule, const cell_tree& soup,
                                     const cell_tree& object, const interrupt& stop) {
    const universe_setup setup{rule, {edge_spec::shape::infinite}};
    const auto motion = find_verdict(setup, object, 0, stop);
    const auto finder = make_cycle_finder(setup, soup, 0);
    if (!motion || object.empty() || !finder->settles_within(latest_time, stop))
        return std::nullopt;
    const cycle_finder::settled_pattern settled = finder->settled();
    const std::vector<object_path> paths = paths_in(rule, settled, object, *motion, stop);
    // A part of something else may look like the object for a moment, so the run goes on for a period more.
    const auto end = static_cast<std::int64_t>(settled.generation + motion->period);
    std::vector<std::int64_t> free_since(paths.size());
    tile_plane plane(rule, soup, {.second_thread = false});
    for (ledger counters; counters.generation <= end; plane.advance(1, counters, pace::each_generation, {})) {
        if (stop && stop())
            return std::nullopt;
        const auto time = static_cast<std::int64_t>(counters.generation);
        for (std::size_t index = 0; index < paths.size(); ++index)
            if (!stands_free(plane, paths[index].at(time)))
                free_since[index] = time + 1;
    }
    const auto earliest = std::ranges::min_element(free_since);
    if (earliest == free_since.end() || *earliest > settled.generation)
        return std::nullopt;
    return sighting{*earliest, bounds_of(paths[earliest - free_since.begin()].at(*earliest))};
}

} // namespace calclife
