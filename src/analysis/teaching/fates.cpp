#include "analysis/teaching/fates.hpp"

#include "engine/bounded/bounded_universe.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/neighbours.hpp"

#include <map>

namespace calclife {

grid next_cells(const universe_setup& setup, const cell_tree& cells, const rect& area, big generation) {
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
    return fates;
}

} // namespace calclife
