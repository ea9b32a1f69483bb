#include "formats/rule_table/explain.hpp"

#include "formats/rule_table/rule_table.hpp"

#include <algorithm>

namespace calclife {

namespace {

struct finding {
    message reason;
    state next = 0;
};

state look(const universe_setup& setup, const grid& cells, point at) {
    if (cells.area().contains(at))
        return cells[at];
    const auto source = seen_at(setup.edges, cells.width(), cells.height(), at);
    return source ? cells[*source] : 0;
}

message counted(const rule_row& row, const block& cells) {
    const std::array places{say("explain_moore"), say("explain_orthogonal"), say("explain_diagonal"),
                            say("explain_hex")};
    const message& among = places[static_cast<int>(row.around)];
    if (row.counting == live_states())
        return say("explain_live_count", among, row.count_in(cells));
    if (row.counting.all())
        return say("explain_any_count", among, row.count_in(cells));
    return say("explain_state_count", among, row.count_in(cells), states_text(row.counting));
}

message by_table(const std::vector<rule_row>& table, const block& cells, int phase) {
    const rule_row* nearest = nullptr;
    for (std::size_t number = table.size(); number > 0; --number) {
        const rule_row& row = table[number - 1];
        if (phase % row.modulus != row.remainder)
            continue;
        if (row.matches(cells))
            return say("explain_row", counted(row, cells), number);
        if (nearest == nullptr || (!nearest->from[cells[block_centre]] && row.from[cells[block_centre]]))
            nearest = &row;
    }
    return say("explain_no_row", counted(nearest ? *nearest : rule_row{.counting = live_states()}, cells));
}

finding by_range(const wide_count& wide, const universe_setup& setup, const grid& cells, point at) {
    const state old = cells[at];
    int count = old == 1 && !wide.counts_middle ? -1 : 0;
    for (int dy = -wide.range; dy <= wide.range; ++dy)
        for (int reach = wide.reach(dy), dx = -reach; dx <= reach; ++dx)
            count += static_cast<int>(look(setup, cells, at + point{dx, dy}) == 1);
    const message seen = wide.counts_middle ? say("explain_range_with_middle", wide.range, count)
                                            : say("explain_range", wide.range, count);
    if (old == 0)
        return {say("explain_birth_limits", seen, wide.birth_min, wide.birth_max),
                count >= wide.birth_min && count <= wide.birth_max};
    const auto aged = static_cast<state>((old + 1) % wide.states);
    if (old > 1)
        return {say("explain_ages", seen), aged};
    return {say("explain_survival_limits", seen, wide.survival_min, wide.survival_max),
            count >= wide.survival_min && count <= wide.survival_max ? old : aged};
}

finding by_block(const rule_spec& rule, const block& cells, big generation) {
    const transition& step = rule.at(generation);
    const state next = next_state(step, cells);
    if (!rule.table.empty())
        return {by_table(rule.table, cells, rule.phase(generation)), next};
    if (const auto* table = std::get_if<counting_table>(&step)) {
        std::vector<rule_row> rows = table->rule_rows;
        for (rule_row& row : rows) {
            row.modulus = 1;
            row.remainder = 0;
        }
        return {by_table(rows, cells, 0), next};
    }
    const bool map = std::holds_alternative<neighbour_map>(step);
    const message seen = counted({.counting = map && rule.states > 2 ? state_set(2) : live_states()}, cells);
    if (!map)
        return {say("explain_rule_file", seen), next};
    return {cells[block_centre] > 1 ? say("explain_ages", seen) : say("explain_arrangement", seen), next};
}

message fate(state old, state next) {
    if (old == next)
        return old == 0 ? say("explain_stays_dead") : say("explain_stays", next);
    if (old == 0)
        return say("explain_born", next);
    return next == 0 ? say("explain_dies") : say("explain_changes", next);
}

} // namespace

message explain_cell(const universe_setup& setup, const grid& cells, point at, big generation) {
    block around{};
    for (int place = 0; place < 9; ++place)
        around[place] = look(setup, cells, at + point{place % 3 - 1, place / 3 - 1});
    const auto* wide = std::get_if<wide_count>(&setup.rule->at(generation));
    const finding found =
        wide ? by_range(*wide, setup, cells, at) : by_block(*setup.rule, around, generation);
    const state old = cells[at];
    return say("explain_cell", old == 0 ? say("explain_is_dead") : say("explain_is_alive", old), found.reason,
               fate(old, found.next));
}

} // namespace calclife
