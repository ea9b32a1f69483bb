#include "engine/rule.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace calclife {

namespace {

state aged(state old, bool alive, int states) {
    if (old <= 1 && alive)
        return 1;
    return old == 0 || old + 1 >= states ? 0 : old + 1;
}

state next_of(const counting_table& table, const block& cells) {
    const state old = cells[block_centre];
    for (auto row = table.rule_rows.rbegin(); row != table.rule_rows.rend(); ++row)
        if (row->matches(cells))
            return row->apply(old);
    return old;
}

state next_of(const neighbour_map& map, const block& cells) {
    unsigned index = 0;
    for (unsigned place = 0; place < cells.size(); ++place)
        index |= static_cast<unsigned>(cells[place] == 1) << place;
    return aged(cells[block_centre], map.alive[index], map.states);
}

state next_of(const wide_count& wide, const block& cells) {
    const state old = cells[block_centre];
    int count = wide.counts_middle || old != 1 ? 0 : -1;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -wide.reach(dy); dx <= wide.reach(dy); ++dx)
            count += static_cast<int>(cells[block_centre + 3 * dy + dx] == 1);
    const bool alive = old == 0 ? count >= wide.birth_min && count <= wide.birth_max
                                : count >= wide.survival_min && count <= wide.survival_max;
    return aged(old, alive, wide.states);
}

state next_of(const match_table& table, const block& cells) {
    const std::size_t words = table.words();
    for (std::size_t word = 0; word < words; ++word) {
        std::uint64_t lines = ~std::uint64_t{0};
        for (std::size_t place = 0; place < cells.size(); ++place)
            lines &= table.accepts[(place * table.states + cells[place]) * words + word];
        if (lines != 0)
            return table.outcomes[word * 64 + std::countr_zero(lines)];
    }
    return cells[block_centre];
}

state next_of(const decision_tree& tree, const block& cells) {
    std::uint32_t node = tree.root;
    for (const int place : tree.order)
        node = tree.nodes[node + cells[place]];
    return static_cast<state>(node);
}

} // namespace

state_set live_states() {
    return state_set().set().reset(0);
}

unsigned places_of(neighbourhood around) {
    constexpr std::array<unsigned, 4> places{0b111'101'111, 0b010'101'010, 0b101'000'101, 0b110'101'011};
    return places[static_cast<int>(around)];
}

int rule_row::count_in(const block& cells) const {
    const unsigned places = places_of(around);
    int count = 0;
    for (unsigned place = 0; place < cells.size(); ++place)
        count += static_cast<int>((places >> place & 1U) != 0 && counting[cells[place]]);
    return count;
}

bool rule_row::matches(const block& cells) const {
    return from[cells[block_centre]] && counts[count_in(cells)];
}

state rule_row::apply(state old) const {
    if (result == outcome::become)
        return to;
    return result == outcome::same ? old : old + 1;
}

int wide_count::reach(int dy) const {
    if (form == shape::square)
        return range;
    if (form == shape::diamond)
        return range - std::abs(dy);
    int dx = 0;
    while ((dx + 1) * (dx + 1) + dy * dy <= range * range + range)
        ++dx;
    return dx;
}

state next_state(const transition& step, const block& cells) {
    return std::visit([&](const auto& kind) { return next_of(kind, cells); }, step);
}

int rule_spec::phase(big generation) const {
    return schedule.size() == 1 ? 0 : static_cast<int>((generation % period() + period()) % period());
}

int rule_spec::radius() const {
    int widest = 1;
    for (const transition& step : transitions)
        if (const auto* wide = std::get_if<wide_count>(&step))
            widest = std::max(widest, wide->range);
    return widest;
}

bool rule_spec::births_from_nothing() const {
    return std::any_of(transitions.begin(), transitions.end(), [](const transition& step) {
        const auto* wide = std::get_if<wide_count>(&step);
        return wide ? wide->birth_min == 0 : next_state(step, block{}) != 0;
    });
}

rule_spec rule_from_table(std::string name, int states, std::vector<rule_row> table) {
    std::int64_t period = 1;
    for (const rule_row& row : table) {
        period = std::lcm(period, row.modulus);
        if (period > max_period)
            throw error("rule_period_too_long", max_period);
    }
    rule_spec made{.name = std::move(name), .states = states, .schedule = {}};
    std::map<std::vector<bool>, int> known;
    for (int phase = 0; phase < period; ++phase) {
        std::vector<bool> applies;
        counting_table step;
        for (const rule_row& row : table) {
            applies.push_back(phase % row.modulus == row.remainder);
            if (applies.back())
                step.rule_rows.push_back(row);
        }
        const auto [entry, added] = known.emplace(applies, static_cast<int>(known.size()));
        if (added)
            made.transitions.emplace_back(std::move(step));
        made.schedule.push_back(entry->second);
    }
    made.table = std::move(table);
    return made;
}

} // namespace calclife
