#include "session/sync/panel.hpp"

#include "session/sync/spare_cells.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

/// The window's place is shown on the plane, and elsewhere only while cells are left outside it.
bool shows_window(const panel_values& values) {
    return values.setup.edges.endless() || values.shown.outside(values.setup.area()) > 0;
}

cell_value window_value(const panel_values& values) {
    const point corner = values.shown.corner;
    return shows_window(values) ? to_string(corner.x) + ", " + to_string(corner.y) : cell_value{};
}

cell_value outside_value(const panel_values& values) {
    return shows_window(values) ? counter_value(values.shown.outside(values.setup.area())) : cell_value{};
}

cell_value rate_value(std::optional<double> rate) {
    if (!rate)
        return {};
    return *rate < 100 ? std::round(*rate * 10) / 10 : std::round(*rate);
}

} // namespace

std::vector<state> panel_states(const rule_spec& rule) {
    std::vector<state> states;
    for (int s = 1; s < rule.states && !rule.formulas() && states.size() < panel_colours; ++s)
        if (rule.has_state(s))
            states.push_back(s);
    return states;
}

std::vector<state> legend_states(const rule_spec& rule, const cell_tree& cells) {
    const std::vector<state> first = panel_states(rule);
    std::vector<state> present;
    for (int s = 1; s < rule.states && !first.empty(); ++s)
        if (rule.has_state(s) && cells.counts()[s] > 0)
            present.push_back(s);
    if (std::ranges::includes(first, present) || std::ranges::includes(present, first))
        present = first;
    std::ranges::stable_sort(present, std::greater(), [&](state s) { return cells.counts()[s]; });
    present.resize(std::min<std::size_t>(present.size(), panel_colours));
    std::ranges::sort(present);
    return present;
}

std::vector<state> counted_states(const rule_spec& rule) {
    std::vector<state> states = panel_states(rule);
    if (rule.state_names.contains(0) && !rule.formulas())
        states.push_back(0);
    return states;
}

log_columns history_columns(const rule_spec& rule) {
    return {counted_states(rule), rule.has_moves()};
}

std::optional<big> number_in(panel_port& panel, slot which) {
    return parse_big(text_of(panel.read(which)));
}

panel_entries panel_changes(panel_port& panel, const panel_values& values, store_reference& store) {
    const ledger& counters = values.shown.counters;
    const field_ptr numbers =
        values.scales.empty() ? nullptr : values.shown.numbers_in(values.setup.area(), values.scales.size());
    const auto of_numbers = [&](double field::summary::*part) {
        return numbers ? cell_value(numbers->summary_of(0).*part) : cell_value();
    };
    panel_entries wanted{
        {slot::total, of_numbers(&field::summary::total)},
        {slot::minimum, of_numbers(&field::summary::lowest)},
        {slot::maximum, of_numbers(&field::summary::highest)},
        {slot::change, numbers ? cell_value(numbers->change()) : cell_value()},
        {slot::generation, counter_value(counters.generation)},
        {slot::population, counter_value(values.shown.cells.population())},
        {slot::placed, counter_value(counters.placed)},
        {slot::births, counter_value(counters.births)},
        {slot::deaths, counter_value(counters.deaths)},
        {slot::last_births, counter_value(counters.last_births)},
        {slot::last_deaths, counter_value(counters.last_deaths)},
        {slot::rate, rate_value(values.rate)},
        {slot::window, window_value(values)},
        {slot::outside, outside_value(values)},
    };
    // Calc's Undo can bring back an earlier panel, and the store cell then tells what was ours in that one.
    panel_claims claims = store.claims.value_or(panel_claims());
    if (const auto held = parse_store_reference(text_of(panel.read(slot::store))); held && held->claims)
        claims |= *held->claims;
    message status = values.status;
    if (const auto hidden = fit_into_spare_cells(panel, values, wanted, claims))
        status = say("status_and", status, say("status_cell_taken", name_of(*hidden)));
    store.claims = claims;
    wanted.insert(wanted.end(),
                  {{slot::status, values.language.translate(status)}, {slot::store, serialise(store)}});
    std::erase_if(wanted, [&](const auto& entry) { return panel.read(entry.first) == entry.second; });
    return wanted;
}

ledger read_counters(panel_port& panel) {
    const auto number = [&](slot which) { return number_in(panel, which).value_or(0); };
    const auto count = [&](slot which) { return std::max<big>(number(which), 0); };
    return {number(slot::generation), 0, count(slot::births), count(slot::deaths), count(slot::last_births),
            count(slot::last_deaths)};
}

bool shows(panel_port& panel, const ledger& counters) {
    const auto holds = [&](slot which, big number) { return panel.read(which) == counter_value(number); };
    return holds(slot::generation, counters.generation) && holds(slot::placed, counters.placed) &&
           holds(slot::births, counters.births) && holds(slot::deaths, counters.deaths);
}

} // namespace calclife
