#include "engine/rule.hpp"

#include "core/error.hpp"
#include "engine/chance.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace calclife {

namespace {

state next_of(const counting_table& table, const block& cells, const site& where) {
    const state old = cells[block_centre];
    for (auto row = table.rule_rows.rbegin(); row != table.rule_rows.rend(); ++row)
        if (row->matches(cells) &&
            (!row->draws() || lottery(table.random_seed, where.generation, row->draw_number)
                                  .wins(where.at, row->chance_with(row->count_in(cells)))))
            return row->apply(old);
    return old;
}

state next_of(const neighbour_map& map, const block& cells) {
    unsigned index = 0;
    for (unsigned place = 0; place < cells.size(); ++place)
        index |= static_cast<unsigned>(cells[place] == 1) << place;
    return aged(cells[block_centre], map.alive[index], map.states);
}

state next_of(const wide_count& wide, const block& cells, const site& where) {
    const auto look = [&](point by) { return cells[block_centre + 3 * by.y + by.x]; };
    return wide.outcome(cells[block_centre], wide.count_at(where.at, look));
}

state next_of(const marked_rule& marked, const block& cells) {
    return marked.next(cells);
}

state next_of(const coded_rule& coded, const block& cells) {
    return coded.next(cells);
}

state next_of(const block_rule& margolus, const block& cells, const site& where) {
    const int across = static_cast<int>((where.at.x + margolus.offset) & 1);
    const int down = static_cast<int>((where.at.y + margolus.offset) & 1);
    const state* corner = &cells[block_centre - 3 * down - across];
    return margolus.next(corner, corner + 3, 2 * down + across);
}

state next_of(const line_rule& line, const block& cells) {
    return cells[block_centre] | (line.number >> (4 * cells[0] + 2 * cells[1] + cells[2]) & 1U);
}

state next_of(const field_step& /*step*/, const block& /*cells*/) {
    throw error("needs_whole_states");
}

state next_of(const moving_table& /*table*/, const block& /*cells*/) {
    throw error("rule_has_moves");
}

bool gives_birth_from_nothing(const transition& step) {
    if (std::holds_alternative<field_step>(step))
        return false; // It only matters with no edges, which such a rule never has.
    if (const auto* wide = std::get_if<wide_count>(&step))
        return wide->outcome(0, wide->count_at({}, [](point) { return state{0}; })) != 0;
    if (const auto* margolus = std::get_if<block_rule>(&step))
        return margolus->replacement[0] != 0;
    const counting_table* table = table_of(step);
    if (table == nullptr)
        return next_state(step, block{}) != 0;
    for (auto row = table->rule_rows.rbegin(); row != table->rule_rows.rend(); ++row) {
        const std::uint64_t chance = row->matches({}) ? row->chance_with(row->count_in({})) : 0;
        const bool gives_life = row->apply(0) != 0 || row->target.value_or(0) != 0;
        if (chance == certain || (chance > 0 && gives_life))
            return gives_life;
    }
    return false;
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

/// A kind of transition that has no line here does not compile.
struct traits_table {
    using enum transition_traits::place;
    using enum transition_traits::time;

    transition_traits operator()(const counting_table& table) const {
        return {1, anywhere,
                std::ranges::any_of(table.rule_rows, &rule_row::draws) ? by_draws : any_generation};
    }
    transition_traits operator()(const moving_table& /*table*/) const { return {1, by_position, by_draws}; }
    transition_traits operator()(const neighbour_map& /*map*/) const { return {1, anywhere, any_generation}; }
    transition_traits operator()(const wide_count& wide) const {
        return {wide.range, wide.triangular ? by_parity : anywhere, any_generation};
    }
    transition_traits operator()(const match_table& /*table*/) const { return {1, anywhere, any_generation}; }
    transition_traits operator()(const decision_tree& /*tree*/) const {
        return {1, anywhere, any_generation};
    }
    transition_traits operator()(const marked_rule& /*marked*/) const {
        return {1, anywhere, any_generation};
    }
    transition_traits operator()(const coded_rule& /*coded*/) const { return {1, anywhere, any_generation}; }
    transition_traits operator()(const block_rule& /*margolus*/) const {
        return {1, by_parity, any_generation};
    }
    transition_traits operator()(const line_rule& /*line*/) const { return {1, anywhere, by_rows}; }
    transition_traits operator()(const field_step& step) const {
        return {step.radius, by_position, by_formulas};
    }
};

template <typename Test>
bool any_phase(const rule_spec& rule, const Test& test) {
    return std::ranges::any_of(rule.transitions,
                               [&](const transition& step) { return test(traits_of(step)); });
}

} // namespace

transition_traits traits_of(const transition& step) {
    return std::visit(traits_table(), step);
}

state_set live_states() {
    return state_set().set().reset(0);
}

const counting_table* table_of(const transition& step) {
    const auto* moving = std::get_if<moving_table>(&step);
    return moving != nullptr ? &moving->rows : std::get_if<counting_table>(&step);
}

counting_table* table_of(transition& step) {
    return const_cast<counting_table*>(table_of(std::as_const(step)));
}

bool share_span::holds(int count, int live) const {
    // A bound that a formula has worked out may be off in its last digits.
    constexpr double slack = 1e-9;
    const double share = live == 0 ? -1 : static_cast<double>(count) / live;
    return share > low + (above_low ? slack : -slack) && share < high + (below_high ? -slack : slack);
}

int rule_row::count_in(const block& cells) const {
    const unsigned places = places_of(around);
    int count = 0;
    for (unsigned place = 0; place < cells.size(); ++place)
        count += static_cast<int>((places >> place & 1U) != 0 && counting[cells[place]]);
    return count;
}

bool rule_row::accepts(int count, int live) const {
    return counts[count] && (count > 0 || !takes_neighbour()) && (!share || share->holds(count, live));
}

bool rule_row::matches(const block& cells) const {
    return from[cells[block_centre]] &&
           accepts(count_in(cells),
                   share ? rule_row{.around = around, .counting = live_states()}.count_in(cells) : 0);
}

state rule_row::apply(state old) const {
    if (result == outcome::become)
        return to;
    return result == outcome::next ? old + 1 : old;
}

bool rule_row::looks_around() const {
    const unsigned long every = (2UL << std::popcount(places_of(around))) - 1;
    return per_neighbour || share || takes_neighbour() || (counts.to_ulong() & every) != every;
}

std::uint64_t rule_row::chance_with(int count) const {
    if (!per_neighbour || chance == 0)
        return chance;
    std::uint64_t all_fail = certain;
    for (; count > 0; --count)
        all_fail = all_fail * (certain - chance) / certain;
    return certain - all_fail;
}

state next_state(const transition& step, const block& cells, const site& where) {
    return std::visit(
        [&](const auto& kind) {
            if constexpr (requires { next_of(kind, cells, where); })
                return next_of(kind, cells, where);
            else
                return next_of(kind, cells);
        },
        step);
}

int rule_spec::phase(big generation) const {
    return schedule.size() == 1 ? 0 : static_cast<int>((generation % period() + period()) % period());
}

int rule_spec::radius() const {
    int widest = 1;
    for (const transition& step : transitions)
        widest = std::max(widest, traits_of(step).radius);
    return widest;
}

bool rule_spec::births_from_nothing() const {
    return std::any_of(transitions.begin(), transitions.end(), gives_birth_from_nothing);
}

bool rule_spec::has_chances() const {
    return any_phase(
        *this, [](const transition_traits& one) { return one.in_time == transition_traits::time::by_draws; });
}

bool rule_spec::depends_on_generation() const {
    return any_phase(*this, [](const transition_traits& one) {
        return one.in_time != transition_traits::time::any_generation;
    });
}

point rule_spec::square_corner(big generation) const {
    const auto* margolus = std::get_if<block_rule>(&at(generation));
    return margolus != nullptr ? point{margolus->offset, margolus->offset} : point{};
}

bool rule_spec::depends_on_parity() const {
    return any_phase(*this, [](const transition_traits& one) {
        return one.in_space == transition_traits::place::by_parity;
    });
}

bool rule_spec::is_uniform() const {
    return !depends_on_generation() && !any_phase(*this, [](const transition_traits& one) {
        return one.in_space != transition_traits::place::anywhere;
    });
}

std::shared_ptr<const field_rule> rule_spec::formulas() const {
    const auto* step = transitions.empty() ? nullptr : std::get_if<field_step>(transitions.data());
    return step != nullptr ? step->formulas : nullptr;
}

void number_draws(std::vector<rule_row>& table) {
    std::vector<state_set> drawing;
    for (rule_row& row : table) {
        if (!row.draws())
            continue;
        const auto free =
            std::ranges::find_if(drawing, [&](const state_set& taken) { return (taken & row.from).none(); });
        row.draw_number = static_cast<int>(free - drawing.begin());
        (free == drawing.end() ? drawing.emplace_back() : *free) |= row.from;
    }
}

rule_spec rule_from_table(std::string name, int states, std::vector<rule_row> table) {
    std::int64_t period = 1;
    for (const rule_row& row : table) {
        period = std::lcm(period, row.modulus);
        if (period > max_period)
            throw error("rule_period_too_long", max_period);
    }
    const auto with_partners = std::ranges::count_if(table, &rule_row::has_partner);
    if (with_partners > max_rows_with_partners)
        throw error("too_many_moving_rows", max_rows_with_partners);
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
        if (added && with_partners > 0)
            made.transitions.emplace_back(moving_table{std::move(step)});
        else if (added)
            made.transitions.emplace_back(std::move(step));
        made.schedule.push_back(entry->second);
    }
    made.table = std::move(table);
    return made;
}

} // namespace calclife
