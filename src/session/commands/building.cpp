#include "session/commands/building.hpp"

#include "engine/factory/make_universe.hpp"

#include <algorithm>
#include <chrono>

namespace calclife {

namespace {

/// The cells after some generations alone on the plane, from generation `first`.
cell_tree advanced(const cell_tree& cells, const universe_setup& setup, big first, int generations) {
    const universe_setup plane{setup.rule, {edge_spec::shape::infinite}};
    check_setup(plane);
    const auto alone = make_universe(plane, cells);
    ledger counters = seeded(cells, first).counters;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    alone->advance(generations, counters, pace::each_generation,
                   [&] { return std::chrono::steady_clock::now() > deadline; });
    if (counters.generation - first < generations)
        throw error("part_too_slow");
    return alone->snapshot();
}

point turned(point at, floating_pattern::change how) {
    using enum floating_pattern::change;
    if (how == rotate_right)
        return {-at.y, at.x};
    if (how == rotate_left)
        return {at.y, -at.x};
    return how == flip_left_right ? point{-at.x, at.y} : point{at.x, -at.y};
}

/// Where a length starts if its middle is at `middle`, or as near to that as it fits in the room.
std::int64_t start_within(std::int64_t middle, std::int64_t length, std::int64_t first, std::int64_t room) {
    const std::int64_t start = middle - length / 2;
    return length > room ? start : std::clamp(start, first, first + room - length);
}

} // namespace

floating_pattern::floating_pattern(const cell_tree& cells, const universe_setup& setup) : cells_(cells) {
    const rect box = cells.bounds();
    if (cells.population() > max_grid_cells || box.width > setup.space().width ||
        box.height > setup.space().height)
        throw error(fault::pattern_needs_other_range, "pattern_does_not_fit", box.width, box.height,
                    setup.width, setup.height);
}

void floating_pattern::apply(change how, const universe_session& universe) {
    if (how != change::advance) {
        std::vector<cell> all = cells_.cells();
        for (cell& one : all)
            one.at = turned(one.at, how);
        cells_ = cell_tree::from_cells(all);
        return;
    }
    const big generation = checked_add(universe.now().counters.generation, advanced_);
    const cell_tree next = advanced(cells_, universe.setup(), generation, 1);
    if (next.empty())
        throw error("would_die_out");
    *this = floating_pattern(next, universe.setup());
    advanced_ = generation + 1 - universe.now().counters.generation;
}

cell_tree floating_pattern::at(point pointer, const rect& room) const {
    const rect box = cells_.bounds();
    const point corner{start_within(pointer.x, box.width, room.x, room.width),
                       start_within(pointer.y, box.height, room.y, room.height)};
    return cells_.moved(corner - box.corner());
}

void land(universe_session& universe, const cell_tree& cells) {
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        if (!next.now().space(setup).holds(cells.bounds()))
            throw error("would_leave_range");
        next.kept.now = with_edits(next.now(), cells.cells());
    };
    universe.apply({.title = say("undo_stamp"), .edit = edit, .needs_settings = true});
}

rect advance_part(universe_session& universe, const rect& area, int generations) {
    rect taken;
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        snapshot& now = next.kept.now;
        const snapshot alone =
            seeded(cell_tree::from_grid(now.cells.read(area.moved(now.corner)), area.corner()));
        const cell_tree result = advanced(adapted_to(alone, {setup.rule, {edge_spec::shape::infinite}}).cells,
                                          setup, now.counters.generation, generations);
        now = with_part_replaced(now, setup.area(), area, result);
        taken = enclosing(area, result.bounds());
    };
    universe.apply({.title = say("command_AdvanceSelection"), .edit = edit, .needs_settings = true});
    return taken;
}

} // namespace calclife
