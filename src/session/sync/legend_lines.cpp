#include "session/sync/legend_lines.hpp"

#include <algorithm>

namespace calclife {

namespace {

bool is_blank(const cell_value& value) {
    return value == cell_value{};
}

/// The states on the first lines, as far as CalcLife wrote these. They are in order, and their counts add up
/// to the population unless all lines are in use. A line of a new panel gives 0, and so does one whose state
/// has been deleted.
std::vector<state> states_as_written(panel_port& panel) {
    const auto number = [](const cell_value& value) { return parse_big(text_of(value)).value_or(-1); };
    std::vector<state> states;
    big highest = 0;
    big left = number(panel.read(slot::population));
    for (int line = 0; line < panel_colours; ++line) {
        const cell_value label = panel.read(slot::first_state + line);
        const big count = number(panel.read(slot::first_count + line));
        const bool deleted = is_blank(label) && count > 0;
        const big listed = deleted ? 0 : number(label);
        const bool in_order = deleted || listed > highest || (listed == 0 && highest == 0);
        if (!in_order || listed >= max_states || count < 0 || count > left)
            return left == 0 ? states : std::vector<state>();
        states.push_back(static_cast<state>(listed));
        highest = std::max(highest, listed);
        left -= count;
    }
    return states;
}

} // namespace

panel_entries legend_entries(panel_port& panel, const panel_values& values) {
    const auto& rule = values.setup.rule;
    const std::vector<state> written = states_as_written(panel);
    // While the rule is not understood, the states that are listed stand.
    std::vector<state> states = rule ? panel_states(*rule) : written;
    std::erase(states, 0);
    const big read_as_one = rule ? cells_in_unknown_states(values.shown.cells, *rule) : 0;

    panel_entries wanted;
    for (int line = 0; line < panel_colours; ++line) {
        const slot label = slot::first_state + line;
        const slot count = slot::first_count + line;
        if (line >= std::ssize(states)) {
            if (line < std::ssize(written))
                wanted.insert(wanted.end(), {{label, cell_value{}}, {count, cell_value{}}});
            continue;
        }
        const state listed = states[line];
        const cell_value number = static_cast<double>(listed);
        if (line == 0 || line < std::ssize(written) || panel.read(label) == number ||
            (is_blank(panel.read(label)) && is_blank(panel.read(count)))) {
            wanted.emplace_back(label, number);
            wanted.emplace_back(
                count, counter_value(values.shown.cells.counts()[listed] + (listed == 1 ? read_as_one : 0)));
        }
    }
    return wanted;
}

} // namespace calclife
