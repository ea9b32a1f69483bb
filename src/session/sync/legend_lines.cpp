#include "session/sync/legend_lines.hpp"

#include <algorithm>
#include <map>

namespace calclife {

namespace {

/// The state on each line that has one.
using legend = std::map<int, state>;

bool is_free(panel_port& panel, int line) {
    return is_blank(panel, slot::first_state + line) && is_blank(panel, slot::first_count + line);
}

/// The lines that CalcLife wrote, or none if that cannot be told. No free line lies between them, their
/// states are in order, and their counts add up to the population unless a state found no line. A line of a
/// new panel has state 0, and so does one whose state has been deleted.
legend lines_as_written(panel_port& panel) {
    legend found;
    big highest = 0;
    big left = number_in(panel, slot::population).value_or(-1);
    bool passes_users_line = false;
    for (int line = 0; line < panel_colours; ++line) {
        if (is_free(panel, line))
            return left == 0 || passes_users_line ? found : legend();
        const bool unbroken = std::ssize(found) == line;
        const big count = number_in(panel, slot::first_count + line).value_or(-1);
        const bool deleted = unbroken && is_blank(panel, slot::first_state + line) && count > 0;
        const big listed = deleted ? 0 : number_in(panel, slot::first_state + line).value_or(-1);
        const bool in_order = deleted || listed > highest || (listed == 0 && highest == 0);
        if (in_order && listed < max_states && count >= 0 && count <= left) {
            found[line] = static_cast<state>(listed);
            highest = std::max(highest, listed);
            left -= count;
            passes_users_line = !unbroken;
        } else if (line == 0) {
            break;
        }
    }
    return found;
}

/// The states on the first lines, as far as these are in order, whatever their counts.
legend lines_by_label(panel_port& panel) {
    legend found;
    big highest = 0;
    for (int line = 0; line < panel_colours; ++line) {
        const big listed = number_in(panel, slot::first_state + line).value_or(-1);
        if (listed <= highest || listed >= max_states)
            break;
        found[line] = static_cast<state>(listed);
        highest = listed;
    }
    return found;
}

/// While the rule is not understood, the states that are listed stand, also if their counts are wrong.
legend lines_that_stand(panel_port& panel, legend written) {
    if (written.empty())
        return lines_by_label(panel);
    std::erase_if(written, [](const auto& line) { return line.second == 0; });
    return written;
}

legend lines_for(const rule_spec& rule) {
    legend lines;
    for (const state listed : panel_states(rule))
        lines.emplace(static_cast<int>(lines.size()), listed);
    return lines;
}

} // namespace

panel_entries legend_entries(panel_port& panel, const panel_values& values) {
    const auto& rule = values.setup.rule;
    const legend written = lines_as_written(panel);
    const legend needed = rule ? lines_for(*rule) : lines_that_stand(panel, written);
    const big read_as_one = rule ? cells_in_unknown_states(values.shown.cells, *rule) : 0;

    panel_entries wanted;
    const auto put = [&](int line, const cell_value& label, const cell_value& count) {
        wanted.insert(wanted.end(), {{slot::first_state + line, label}, {slot::first_count + line, count}});
    };
    for (const auto& [line, listed] : written)
        if (!needed.contains(line))
            put(line, {}, {});
    for (const auto& [line, listed] : needed)
        if (line == 0 || written.contains(line) || number_in(panel, slot::first_state + line) == listed ||
            is_free(panel, line))
            put(line, static_cast<double>(listed),
                counter_value(values.shown.cells.counts()[listed] + (listed == 1 ? read_as_one : 0)));
    return wanted;
}

} // namespace calclife
