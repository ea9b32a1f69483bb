#include "engine/kernels/readings.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace calclife {

namespace {

int count_for(const rule_row& row, int read) {
    return row.counting[0] ? std::popcount(places_of(row.around)) - read : read;
}

} // namespace

const marked_rule* history_or_super(const transition& step) {
    const auto* marked = std::get_if<marked_rule>(&step);
    return marked != nullptr && marked->marks != marked_rule::kind::investigator ? marked : nullptr;
}

std::optional<transition_readings> transition_readings::of(const transition& step,
                                                           const state_set& existing) {
    transition_readings made(step, existing);
    if (std::holds_alternative<neighbour_map>(step))
        made.readings_.push_back({reading::kind::map, state_set().set(1), 0});
    else if (const marked_rule* marked = history_or_super(step))
        made.add(*marked);
    else if (const auto* table = std::get_if<counting_table>(&step); table == nullptr || !made.add(*table))
        return std::nullopt;
    return made;
}

bool transition_readings::add(const counting_table& table) {
    std::map<int, int> stakes;
    for (const rule_row& row : table.rule_rows) {
        if (row.share || (row.looks_around() && std::ranges::count(named_neighbourhoods, row.around) == 0))
            return false;
        const int neighbours = std::popcount(places_of(row.around));
        if (row.draws()) {
            draws_ = std::max(draws_, row.draw_number + 1);
            stakes[row.draw_number] += row.per_neighbour ? neighbours : 1;
            if (stakes[row.draw_number] > simd::bit_plane_program::lot::most_stakes)
                return false;
        }
        if (!row.looks_around() || states_read(row).none())
            continue;
        const std::size_t index = reading_of(row);
        if (index == readings_.size())
            readings_.push_back({reading::kind::any, states_read(row), places_of(row.around)});
        for (int count = 2; count <= neighbours; ++count)
            if (row.per_neighbour || row.counts[count_for(row, count)] != row.counts[count_for(row, 1)])
                readings_[index].what = reading::kind::count;
    }
    return true;
}

void transition_readings::add(const marked_rule& marked) {
    readings_.push_back({reading::kind::map, existing_ & state_set(0xaaaaaaaaU), 0});
    for (std::uint32_t left = marked.watched(existing_.to_ulong()); left != 0; left &= left - 1)
        readings_.push_back(
            {reading::kind::any, state_set().set(std::countr_zero(left)), places_of(marked.around)});
}

int transition_readings::reading_bits() const {
    int bits = 0;
    for (const reading& one : readings_)
        bits += one.bits();
    return bits;
}

/// Dead cells have no bit in any plane, so a row that counts them counts the others instead.
state_set transition_readings::states_read(const rule_row& row) const {
    return (row.counting[0] ? ~row.counting : row.counting) & existing_;
}

std::size_t transition_readings::reading_of(const rule_row& row) const {
    const auto serves = [&, states = states_read(row)](const reading& one) {
        return one.states == states && one.places == places_of(row.around);
    };
    return std::find_if(readings_.begin(), readings_.end(), serves) - readings_.begin();
}

std::uint64_t transition_readings::chance_of(const rule_row& row, const situation& cell) const {
    if (!row.from[cell.old])
        return 0;
    const std::size_t index = reading_of(row);
    const int count = count_for(row, index < cell.values.size() ? cell.values[index] : 0);
    return row.counts[count] ? row.chance_with(count) : 0;
}

state transition_readings::outcome(const situation& cell) const {
    if (const auto* map = std::get_if<neighbour_map>(step_))
        return aged(cell.old, cell.values[0] != 0, map->states);
    if (const marked_rule* marked = history_or_super(*step_)) {
        std::uint32_t seen = 0;
        for (std::size_t i = 1; i < readings_.size(); ++i)
            seen |= cell.values[i] != 0 ? readings_[i].states.to_ulong() : 0;
        return marked->outcome(cell.old, cell.values[0] != 0, seen);
    }
    const std::vector<rule_row>& rows = std::get<counting_table>(*step_).rule_rows;
    for (auto row = rows.rbegin(); row != rows.rend(); ++row)
        if (const std::uint64_t chance = chance_of(*row, cell);
            chance == certain || (chance > 0 && (cell.draws_won >> row->draw_number & 1U) != 0))
            return row->apply(cell.old);
    return cell.old;
}

std::uint64_t transition_readings::chance_at_stake(const situation& cell, int draw_number) const {
    for (const rule_row& row : std::get<counting_table>(*step_).rule_rows)
        if (row.draws() && row.draw_number == draw_number && row.from[cell.old])
            return chance_of(row, cell) % certain;
    return 0;
}

} // namespace calclife
