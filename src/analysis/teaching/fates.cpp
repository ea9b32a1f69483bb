#include "analysis/teaching/fates.hpp"

#include "engine/bounded/bounded_universe.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/neighbours.hpp"

#include <map>

namespace calclife {

namespace {

/// A bounded universe in which `area` has the future that it has in the whole.
universe_setup part_around(const universe_setup& setup, const rect& area) {
    const point margin = setup.edges.endless_part({event_reach + 1, event_reach + 1});
    return {setup.rule,
            setup.edges.endless() ? edge_spec{setup.edges.tube() ? setup.edges.form : edge_spec::shape::dead}
                                  : setup.edges,
            margin.x > 0 ? area.width + 2 * margin.x : setup.width,
            margin.y > 0 ? area.height + 2 * margin.y : setup.height,
            setup.edges.endless_part(area.corner()) - margin};
}

std::unique_ptr<board> after_moves(const universe_setup& part, const cell_tree& cells, big generation) {
    auto stepped = make_board(part, best_instruction_set());
    stepped->assign(cells.read(part.area().moved(part.origin)));
    stepped->step(part.rule->schedule[part.rule->phase(generation)], generation, 1);
    return stepped;
}

/// The place of a block that lies most nearly in that direction.
int place_towards(point way) {
    const auto side = [](std::int64_t along, std::int64_t across) {
        return 5 * std::abs(along) < 2 * std::abs(across) || along == 0 ? 0 : along < 0 ? -1 : 1;
    };
    return block_centre + 3 * side(way.y, way.x) + side(way.x, way.y);
}

/// `fates` has what each cell of `area` would have been given alone.
void mark_moves(grid& fates, const rect& area, const cell_tree& cells,
                const std::vector<cell_event>& events) {
    const grid old = cells.read(area);
    for (const cell_event& event : events) {
        if (!event.takes_place || !event.is_move)
            continue;
        if (area.contains(event.to)) {
            const point to = event.to - area.corner();
            const bool vacated = area.contains(event.from) &&
                                 fates[event.from - area.corner()] == static_cast<state>(fate::dies);
            const bool from_live = !area.contains(event.from) || old[event.from - area.corner()] != 0;
            const bool leaves_live = area.contains(event.from) && !vacated && from_live;
            fates[to] = static_cast<state>(vacated && old[to] != 0       ? fate::dies
                                           : leaves_live && old[to] == 0 ? fate::born
                                                                         : fate::arrives);
        }
        if (area.contains(event.from))
            fates[event.from - area.corner()] =
                static_cast<int>(fate::goes) +
                (event.place == block_centre ? place_towards(event.to - event.from) : event.place);
    }
}

} // namespace

std::vector<cell_event> next_events(const universe_setup& setup, const cell_tree& cells, const rect& area,
                                    big generation) {
    if (!setup.rule->has_moves())
        return {};
    const universe_setup part = part_around(setup, area);
    std::vector<cell_event> events = after_moves(part, cells, generation)->mover()->events();
    for (cell_event& event : events) {
        event.from = event.from + part.origin;
        event.to = event.to + part.origin;
    }
    std::erase_if(events, [&](const cell_event& event) {
        return !area.contains(event.from) && !area.contains(event.to);
    });
    return events;
}

grid next_cells(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation) {
    if (setup.rule->has_moves()) {
        const universe_setup part = part_around(setup, area);
        return cell_tree::from_grid(after_moves(part, cells, generation)->read(), part.origin).read(area);
    }
    ledger counters{.generation = generation};
    if (setup.rule->uses<line_rule>()) { // It looks at the whole universe.
        const auto whole = make_universe(setup, cells);
        whole->advance(1, counters, pace::each_generation, {});
        return whole->read(area);
    }
    const int radius = setup.rule->radius();
    const grid around = with_surroundings(setup, cells, area, radius);
    bounded_universe part(
        {setup.rule, {}, around.width(), around.height(), area.corner() - point{radius, radius}}, around,
        best_instruction_set());
    part.advance(1, counters, pace::each_generation, {});
    return part.read({radius, radius, area.width, area.height});
}

grid fates_in(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation) {
    const transition& step = setup.rule->at(generation);
    const int radius = setup.rule->radius();
    const point margin{radius, radius};
    const grid around = with_surroundings(setup, cells, area, radius);
    const std::vector<int> counts = neighbour_counts(step, {}, around, area.corner() - margin);
    std::map<state, std::vector<count_span>> needs;
    const auto cause_of_death = [&](state old, int count) {
        if (!needs.contains(old))
            needs[old] = counts_for_life(step, old).value_or(life_counts()).spans;
        const std::vector<count_span>& spans = needs[old];
        return spans.empty()               ? fate::dies
               : count < spans.front().low ? fate::too_few
               : count > spans.back().high ? fate::too_many
                                           : fate::dies;
    };
    grid fates = next_cells(setup, cells, area, generation);
    for (point at; at.y < area.height; ++at.y)
        for (at.x = 0; at.x < area.width; ++at.x) {
            const state old = around[at + margin];
            const state next = fates[at];
            fates[at] = static_cast<state>(
                next == old ? fate::unchanged
                : old == 0  ? fate::born
                : next != 0 ? fate::changes
                            : cause_of_death(old, counts[(at.y + radius) * around.width() + at.x + radius]));
        }
    mark_moves(fates, area, cells, next_events(setup, cells, area, generation));
    return fates;
}

} // namespace calclife
