#include "core/error.hpp"
#include "core/place.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rule_table/table_cells.hpp"
#include "formats/rule_table/table_words.hpp"

#include <cmath>
#include <utility>

namespace calclife {

namespace {

using namespace table_words;

cell_value value_of(const std::string& words) {
    if (const auto number = text::integer(words))
        return static_cast<double>(*number);
    return words.empty() ? cell_value() : words;
}

std::string state_text(const rule_spec& rule, int value, language_pack language) {
    return rule.state_names.contains(value) ? language.translate(rule.state_names.at(value))
                                            : std::to_string(value);
}

std::string states_or_keyword(const rule_spec& rule, const state_set& states, language_pack language) {
    if (states.all() || states == live_states())
        return (states.all() ? any : live).in(language);
    if (rule.state_names.empty())
        return states_text(states);
    std::string names;
    for (int value = 0; value < rule.states; ++value)
        if (states[value] && rule.has_state(value))
            names += (names.empty() ? "" : ", ") + state_text(rule, value, language);
    return names.empty() ? states_text(states) : names;
}

/// The shortest decimal that stands for that chance.
double chance_value(std::uint64_t chance) {
    for (std::int64_t scale = 1;; scale *= 10)
        if (const double value = std::round(static_cast<double>(chance) / certain * scale) / scale;
            std::cmp_equal(std::llround(value * certain), chance))
            return value;
}

std::string share_text(const share_span& share, language_pack language) {
    const auto percentage = [&](double value) {
        return language.ungrouped().translate(decimal_text(100 * value, 10)) + '%';
    };
    if (share.low == share.high && !share.above_low && !share.below_high)
        return percentage(share.low);
    if (share.low == 0 && !share.above_low)
        return (share.below_high ? "<" : "<=") + percentage(share.high);
    if (share.high == 1)
        return (share.above_low ? ">" : ">=") + percentage(share.low);
    return percentage(share.low) + ".." + percentage(share.high);
}

std::string outcome_text(const rule_spec& rule, const rule_row& row, language_pack language) {
    // These are in the order of `rule_row::outcome`, after `become`.
    const std::array words{&same, &next, &table_words::swap, &jump};
    return row.result == rule_row::outcome::become ? state_text(rule, row.to, language)
                                                   : words.at(static_cast<int>(row.result) - 1)->in(language);
}

std::string counts_text(const rule_row& row, language_pack language) {
    if (row.share)
        return share_text(*row.share, language);
    if (row.counts == every_count(row.around))
        return any.in(language);
    const std::size_t size = row.counts.count();
    if (size > 2 && size < 9 && row.counts == std::bitset<9>().set() << (9 - size))
        return ">" + std::to_string(8 - size);
    return states_text(row.counts.to_ulong());
}

std::string when_text(const rule_row& row, language_pack language) {
    if (row.modulus <= 2)
        return row.modulus == 1 ? "" : (row.remainder == 0 ? even : odd).in(language);
    return std::to_string(row.remainder) + " mod " + std::to_string(row.modulus);
}

} // namespace

std::string neighbourhood_text(neighbourhood around, language_pack language) {
    if (const auto* named = std::ranges::find(named_neighbourhoods, around);
        named != named_neighbourhoods.end())
        return neighbourhoods[named - named_neighbourhoods.begin()].in(language);
    std::string written;
    for (const auto& [word, place] : directions)
        if ((places_of(around) >> place & 1U) != 0)
            written += (written.empty() ? "" : ", ") + word.in(language);
    return written;
}

std::string states_text(const state_set& states) {
    std::string written;
    for (int first = 0; first < max_states; ++first) {
        if (!states[first])
            continue;
        int last = first;
        while (last + 1 < max_states && states[last + 1])
            ++last;
        written += (written.empty() ? "" : " ") + std::to_string(first);
        if (last > first + 1) {
            written += ".." + std::to_string(last);
            first = last;
        }
    }
    return written;
}

value_rows write_rule_table(const rule_spec& rule, language_pack language, table_width least) {
    if (rule.table.empty())
        throw error("rule_has_no_table", text::excerpt(rule.name));
    value_rows rows(1);
    for (const keyword& heading : headers)
        rows[0].emplace_back(heading.in(language));
    for (const rule_row& row : rule.table)
        rows.push_back(
            {value_of(states_or_keyword(rule, row.from, language)), neighbourhood_text(row.around, language),
             value_of(states_or_keyword(rule, row.counting, language)), value_of(counts_text(row, language)),
             value_of(when_text(row, language)), value_of(outcome_text(rule, row, language)),
             row.draws() ? chance_value(row.chance) : cell_value(),
             row.per_neighbour ? per_neighbour.in(language) : cell_value(),
             row.target ? value_of(state_text(rule, *row.target, language)) : cell_value()});
    const table_width needed = rule.has_moves()     ? table_width::with_moves
                               : rule.has_chances() ? table_width::with_chances
                                                    : table_width::plain;
    for (auto& row : rows)
        row.resize(static_cast<std::size_t>(std::max(least, needed)));
    return rows;
}

value_rows write_named_states(const rule_spec& rule, language_pack language, std::size_t width) {
    value_rows rows(1);
    for (const keyword& heading : state_headers)
        rows[0].emplace_back(heading.in(language));
    for (int value = 0; value < rule.states; ++value)
        if (rule.has_state(value))
            rows.push_back(
                {static_cast<double>(value),
                 rule.state_names.contains(value) ? state_text(rule, value, language) : cell_value(),
                 rule.colours.contains(value) ? colour_text(rule.colours.at(value), language) : cell_value(),
                 rule.shares.contains(value) ? rule.shares.at(value) : cell_value()});
    for (auto& row : rows)
        row.resize(width);
    return rows;
}

std::vector<std::vector<std::string>> rule_table_choices(const rule_spec& rule, language_pack language) {
    std::vector<std::vector<std::string>> choices(columns);
    choices[from] = {live.in(language), any.in(language)};
    choices[to] = {same.in(language), next.in(language), table_words::swap.in(language), jump.in(language)};
    for (int value = 0; value < rule.states; ++value)
        if (rule.has_state(value))
            for (const column which : {from, to, target})
                choices[which].push_back(state_text(rule, value, language));
    choices[counting] = choices[from];
    for (const keyword& shape : neighbourhoods)
        choices[around].push_back(shape.in(language));
    for (const auto& [word, place] : directions)
        choices[around].push_back(word.in(language));
    choices[count] = {any.in(language), "0",  "1",  "2",  "3",    "4",    "5", "6", "7", "8", "2 3",
                      "1..3",           "<2", ">0", ">3", "<30%", ">=50%"};
    choices[when] = {even.in(language), odd.in(language), "0 mod 3", "1 mod 3", "2 mod 3"};
    choices[per] = {per_cell.in(language), per_neighbour.in(language)};
    return choices;
}

} // namespace calclife
