#include "support/random.hpp"

namespace calclife::testing {

int dice::between(int low, int high) {
    return low + static_cast<int>(engine_() % (high - low + 1));
}

grid dice::cells(std::int64_t width, std::int64_t height, int states, int percent_alive) {
    grid made(width, height);
    for (state& value : made.cells())
        if (chance(percent_alive))
            value = chance(50) ? 1 : between(1, states - 1);
    return made;
}

state_set dice::some_states(int states) {
    if (chance(30))
        return live_states();
    state_set chosen;
    for (int s = 0; s < states; ++s)
        chosen[s] = chance(50);
    return chosen;
}

rule dice::table_rule(int states) {
    std::vector<clause> table(between(1, 6));
    for (clause& row : table) {
        row.from = some_states(states);
        row.around = static_cast<neighbourhood>(between(0, 3));
        row.counting = some_states(states);
        row.counts = between(0, 511);
        row.result = static_cast<clause::outcome>(chance(70) ? 0 : between(1, 2));
        row.to = chance(40) ? 0 : between(0, states - 1);
        if (row.result == clause::outcome::next)
            row.from.reset(states - 1);
        row.modulus = chance(70) ? 1 : between(2, 3);
        row.remainder = between(0, row.modulus - 1);
    }
    return rule_from_table("random", states, table);
}

rule dice::map_rule(int states) {
    neighbour_map map{.states = states};
    for (std::size_t index = 0; index < map.alive.size(); ++index)
        map.alive[index] = chance(35);
    return {.name = "random", .states = states, .transitions = {map}};
}

rule dice::wide_rule(int states) {
    wide_count wide{.range = between(1, 4),
                    .form = static_cast<wide_count::shape>(between(0, 2)),
                    .counts_middle = chance(50),
                    .states = states};
    const int typical = wide.range * (wide.range + 1);
    wide.birth_min = between(0, typical);
    wide.birth_max = wide.birth_min + between(0, typical);
    wide.survival_min = between(0, typical);
    wide.survival_max = wide.survival_min + between(0, typical);
    return {.name = "random", .states = states, .transitions = {wide}};
}

rule conway() {
    const clause birth{.from = 1, .counting = live_states(), .counts = 0b1000, .to = 1};
    const clause death{.from = 2, .counting = live_states(), .counts = 0b111110011, .to = 0};
    return rule_from_table("B3/S23", 2, {birth, death});
}

} // namespace calclife::testing
