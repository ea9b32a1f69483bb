#include "session/panel.hpp"

#include "session/settings.hpp"

#include <cmath>

namespace calclife {

namespace {

using entries = std::vector<std::pair<slot, cell_value>>;

/// The states that the panel lists now, which stand while its rule is not understood.
std::vector<state> listed_states(sheet_port& sheet) {
    std::vector<state> states;
    for (int line = 0; line < panel_colours; ++line)
        if (const big s = parse_big(text_of(sheet.read(slot::first_state + line))).value_or(0);
            s > 0 && s < max_states)
            states.push_back(static_cast<state>(s));
    return states;
}

void add_colours(entries& wanted, const moment& when, const std::vector<state>& states, big read_as_one) {
    int line = 0;
    for (const state s : states) {
        wanted.emplace_back(slot::first_state + line, static_cast<double>(s));
        wanted.emplace_back(slot::first_count + line++,
                            counter_value(when.cells.counts()[s] + (s == 1 ? read_as_one : 0)));
    }
    for (; line < panel_colours; ++line)
        for (const slot first : {slot::first_state, slot::first_count})
            wanted.emplace_back(first + line, cell_value{});
}

void add_window(entries& wanted, const moment& when, const world& where) {
    const big outside = when.outside(where.area());
    const bool plane = where.border.endless() || outside > 0;
    wanted.emplace_back(slot::window,
                        plane ? to_string(when.corner.x) + ", " + to_string(when.corner.y) : cell_value{});
    wanted.emplace_back(slot::outside, plane ? counter_value(outside) : cell_value{});
}

double rounded(double rate) {
    return rate < 100 ? std::round(rate * 10) / 10 : std::round(rate);
}

} // namespace

std::vector<state> panel_states(const rule& law) {
    std::vector<state> states;
    for (int s = 1; s < law.states && states.size() < panel_colours; ++s)
        if (law.has_state(s))
            states.push_back(s);
    return states;
}

cell_value counter_value(big count) {
    constexpr big sixteen_digits = 1'000'000'000'000'000;
    if (count >= sixteen_digits || count <= -sixteen_digits)
        return to_string(count);
    return static_cast<double>(count);
}

entries panel_changes(sheet_port& sheet, const panel_values& values) {
    const ledger& accounts = values.when.accounts;
    entries wanted{{slot::generation, counter_value(accounts.generation)},
                   {slot::population, counter_value(values.when.cells.population())},
                   {slot::placed, counter_value(accounts.placed)},
                   {slot::births, counter_value(accounts.births)},
                   {slot::deaths, counter_value(accounts.deaths)},
                   {slot::last_births, counter_value(accounts.last_births)},
                   {slot::last_deaths, counter_value(accounts.last_deaths)},
                   {slot::status, sheet.translate(values.status)},
                   {slot::rate, values.rate ? rounded(*values.rate) : cell_value{}},
                   {slot::store, serialise(values.store)}};
    if (const auto& law = values.where.law)
        add_colours(wanted, values.when, panel_states(*law), foreign_cells(values.when.cells, *law));
    else
        add_colours(wanted, values.when, listed_states(sheet), 0);
    add_window(wanted, values.when, values.where);
    std::erase_if(wanted, [&](const auto& entry) { return sheet.read(entry.first) == entry.second; });
    return wanted;
}

ledger read_counters(sheet_port& sheet) {
    const auto count = [&](slot which) {
        return std::max<big>(parse_big(text_of(sheet.read(which))).value_or(0), 0);
    };
    return {count(slot::generation), 0, count(slot::births), count(slot::deaths), count(slot::last_births),
            count(slot::last_deaths)};
}

} // namespace calclife
