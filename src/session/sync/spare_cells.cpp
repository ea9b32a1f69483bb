#include "session/sync/spare_cells.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// In the order of `panel_claims`, where the lines of the legend follow them.
constexpr std::array spare_counters{slot::rate,    slot::window,  slot::outside, slot::total,
                                    slot::minimum, slot::maximum, slot::change};
static_assert(spare_counters.size() + line_of_state_0 + 1 == panel_claims().size());

constexpr std::size_t claim_of_line(int line) {
    return spare_counters.size() + line;
}

/// The state that a line is to show. While no rule has been understood, our lines keep the states they have.
std::optional<state> state_for(panel_port& panel, int line, const std::vector<state>& states, bool claimed) {
    if (!states.empty())
        return line < std::ssize(states) ? std::optional(states[line]) : std::nullopt;
    const big listed = claimed ? number_in(panel, slot::first_state + line).value_or(0) : 0;
    return listed > 0 && listed < max_states ? std::optional(static_cast<state>(listed)) : std::nullopt;
}

} // namespace

std::optional<slot> fit_into_spare_cells(panel_port& panel, const panel_values& values, panel_entries& wanted,
                                         panel_claims& claims) {
    std::optional<slot> hidden;
    const auto offer = [&](std::size_t claim, const panel_entries& place) {
        const bool needed = place.back().second != cell_value{};
        const auto is_free = [&](const auto& entry) { return panel.is_free(entry.first); };
        if (claims[claim] || (needed && std::ranges::all_of(place, is_free))) {
            wanted.insert(wanted.end(), place.begin(), place.end());
            claims[claim] = needed;
        } else if (needed && !hidden) {
            hidden = place.back().first;
        }
    };
    for (std::size_t claim = 0; claim < spare_counters.size(); ++claim) {
        const auto found =
            std::ranges::find(wanted, spare_counters[claim], &panel_entries::value_type::first);
        const panel_entries place{*found};
        wanted.erase(found);
        offer(claim, place);
    }
    const auto& rule = values.setup.rule;
    const bool names_0 = rule ? values.scales.empty() && rule->state_names.contains(0)
                              : claims[claim_of_line(line_of_state_0)];
    offer(claim_of_line(line_of_state_0),
          {{slot::first_state + line_of_state_0, names_0 ? 0.0 : cell_value()},
           {slot::first_count + line_of_state_0,
            names_0 ? counter_value(count_of(0, values.shown.cells, values.shown.window(values.setup.area())))
                    : cell_value()}});
    if (!values.scales.empty()) {
        // Each line has the top of a part of the scale, and the cells in that part.
        constexpr int bands = colour_scale::bands / panel_colours;
        std::array<double, panel_colours> counts{};
        const grid shades = values.shown.shades(values.setup.area(), values.scales);
        for (const state band : shades.cells())
            ++counts[band / bands];
        for (int line = 0; line < panel_colours; ++line)
            offer(claim_of_line(line),
                  {{slot::first_state + line, values.scales[0].floor_of((line + 1) * bands)},
                   {slot::first_count + line, counts[line]}});
        return hidden;
    }

    const std::vector<state> states = rule ? legend_states(*rule, values.shown.cells) : std::vector<state>();
    const big read_as_one = rule ? cells_in_unknown_states(values.shown.cells, *rule) : 0;
    for (int line = 0; line < panel_colours; ++line) {
        panel_entries place{{slot::first_state + line, {}}, {slot::first_count + line, {}}};
        if (const auto listed = state_for(panel, line, states, claims[claim_of_line(line)])) {
            place[0].second = static_cast<double>(*listed);
            place[1].second =
                counter_value(values.shown.cells.counts()[*listed] + (*listed == 1 ? read_as_one : 0));
        }
        offer(claim_of_line(line), place);
    }
    return hidden;
}

panel_claims unrecorded_claims(panel_port& panel, const rule_spec* rule) {
    panel_claims claims;
    for (std::size_t claim = 0; claim < spare_counters.size(); ++claim)
        claims[claim] = !panel.is_free(spare_counters[claim]);
    const std::vector<state> states = rule != nullptr ? panel_states(*rule) : std::vector<state>{1};
    for (int line = 0; line < std::ssize(states); ++line)
        claims[claim_of_line(line)] = number_in(panel, slot::first_state + line) == states[line];
    claims[claim_of_line(line_of_state_0)] = number_in(panel, slot::first_state + line_of_state_0) == 0;
    return claims;
}

} // namespace calclife
