#include "analysis/teaching/explain.hpp"

#include "analysis/teaching/fates.hpp"
#include "core/cell_value.hpp"
#include "core/numbers.hpp"
#include "engine/chance.hpp"
#include "engine/neighbours.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rule_table/table_words.hpp"
#include "formats/rules/presets.hpp"

#include <bit>
#include <cmath>

namespace calclife {

namespace {

/// Such as "2 or 3".
message alternatives(const std::vector<message>& items) {
    message words = items.back();
    for (auto item = items.rbegin() + 1; item != items.rend(); ++item)
        words =
            item == items.rbegin() + 1 ? say("explain_or", *item, words) : say("explain_comma", *item, words);
    return words;
}

message counts_text(const std::vector<count_span>& spans) {
    std::vector<message> items;
    for (const count_span span : spans)
        if (span.high > span.low + 2)
            items.push_back(say("explain_span", span.low, span.high));
        else
            for (std::int64_t count = span.low; count <= span.high; ++count)
                items.emplace_back(count);
    return items.size() == 1 && items[0].id.empty() ? say("explain_exactly", items[0]) : alternatives(items);
}

message state_text(const rule_spec& rule, state value) {
    const auto named = rule.state_names.find(value);
    return named == rule.state_names.end() ? message(value) : say("explain_named", named->second);
}

message percentage(std::uint64_t chance) {
    const double percent = 100.0 * static_cast<double>(chance) / certain;
    // Three digits, counted from the nearer end, so that no chance is rounded to never or to always.
    const double nearer = std::min(percent, 100 - percent);
    const double decimals = nearer == 0 ? 0 : std::min(2 - std::floor(std::log10(nearer)), 8.0);
    return say("explain_percent", decimal_text(percent, static_cast<int>(decimals)));
}

message direction_of(int place) {
    return std::ranges::find(table_words::directions, place, &std::pair<keyword, int>::second)->first.words();
}

message neighbours_text(neighbourhood around) {
    const std::array named{say("explain_moore"), say("explain_orthogonal"), say("explain_diagonal"),
                           say("explain_hex")};
    if (const auto* found = std::ranges::find(named_neighbourhoods, around);
        found != named_neighbourhoods.end())
        return named[found - named_neighbourhoods.begin()];
    message list;
    for (const auto& [word, place] : table_words::directions)
        if ((places_of(around) >> place & 1U) != 0)
            list = list.empty() ? word.words() : say("explain_comma", list, word.words());
    return say("explain_directions", list);
}

message count_alone(const rule_spec& rule, const rule_row& row, const block& cells) {
    const message among = neighbours_text(row.around);
    if (row.counting == live_states())
        return say("explain_live_count", among, row.count_in(cells));
    if (row.counting.all())
        return say("explain_any_count", among, row.count_in(cells));
    std::vector<message> states;
    for (int value = 0; value < rule.states; ++value)
        if (row.counting[value] && rule.has_state(value))
            states.push_back(state_text(rule, value));
    return say("explain_state_count", among, row.count_in(cells),
               rule.state_names.empty() || states.empty() ? message(states_text(row.counting))
                                                          : alternatives(states));
}

message counted(const rule_spec& rule, const rule_row& row, const block& cells) {
    message words = count_alone(rule, row, cells);
    const int live = rule_row{.around = row.around, .counting = live_states()}.count_in(cells);
    if (!row.share)
        return words;
    return live == 0 ? say("explain_no_share", words)
                     : say("explain_share", words, percentage(certain * row.count_in(cells) / live), live);
}

/// Tells whether a row that needs a partner has one.
using partner_test = std::function<bool(const rule_row&, const block&)>;

message by_table(const rule_spec& rule, const block& cells, const site& where,
                 const partner_test& finds_partner) {
    const counting_table* table = table_of(rule.at(where.generation));
    const rule_row* nearest = nullptr;
    message lost;
    const auto after_lost = [&](const message& words) {
        return lost.empty() ? words : say("explain_then", lost, words);
    };
    for (std::size_t number = rule.table.size(); number > 0; --number) {
        const rule_row& row = rule.table[number - 1];
        if (rule.phase(where.generation) % row.modulus != row.remainder)
            continue;
        if (nearest == nullptr && row.from[cells[block_centre]])
            nearest = &row;
        if (!row.matches(cells) || (row.has_partner() && !finds_partner(row, cells)))
            continue;
        if (!row.draws() || table == nullptr)
            return after_lost(say("explain_row",
                                  row.looks_around() ? counted(rule, row, cells) : say("explain_no_count"),
                                  number));
        const std::uint64_t chance = row.chance_with(row.count_in(cells));
        message offer = row.has_partner()
                            ? say("explain_chance_of_event", number, percentage(chance))
                            : say("explain_chance", number, percentage(chance),
                                  state_text(rule, row.apply(cells[block_centre]) % rule.states));
        if (row.per_neighbour && row.count_in(cells) > 1)
            offer = say("explain_then", offer, say("explain_per_neighbour", percentage(row.chance)));
        if (row.looks_around())
            offer = say("explain_then", counted(rule, row, cells), offer);
        if (lottery(table->random_seed, where.generation, row.draw_number).wins(where.at, chance))
            return after_lost(say("explain_draw_won", offer));
        lost = after_lost(say("explain_draw_lost", offer));
    }
    if (nearest == nullptr)
        return say("explain_no_row_for_state");
    return lost.empty() ? say("explain_no_row", counted(rule, *nearest, cells)) : lost;
}

/// What a count means for a cell in state 0 or 1.
message judged(const life_counts& needs, state old, std::int64_t count) {
    if (needs.spans.empty())
        return old == 0 ? say("explain_never_born") : say("explain_never_survives");
    const message wanted = counts_text(needs.spans);
    if (old == 0)
        return say("explain_birth_needs", wanted);
    if (count < needs.spans.front().low)
        return say("explain_too_few", wanted);
    return count > needs.spans.back().high ? say("explain_too_many", wanted)
                                           : say("explain_survival_needs", wanted);
}

message by_count(const transition& step, const grid& around, point at) {
    const point middle{around.width() / 2, around.height() / 2};
    const state old = around[middle];
    const int count = neighbour_counts(step, {}, around, at - middle)[middle.y * around.width() + middle.x];
    const auto* wide = std::get_if<wide_count>(&step);
    const int neighbours = std::popcount(places_read(step));
    const message seen = wide == nullptr
                             ? (neighbours % 8 == 0 ? say("explain_neighbours", count)
                                                    : say("explain_neighbours_among", count, neighbours))
                         : wide->form == wide_count::shape::weighted ? say("explain_weighted", count)
                         : wide->counts_middle ? say("explain_range_with_middle", wide->range, count)
                                               : say("explain_range", wide->range, count);
    if (old > 1)
        return std::holds_alternative<marked_rule>(step) ? say("explain_marked", seen)
                                                         : say("explain_ages", seen);
    const life_counts needs = counts_for_life(step, old).value();
    return needs.decisive ? say("explain_then", seen, judged(needs, old, count))
                          : say("explain_arrangement", seen);
}

message reason(const rule_spec& rule, const grid& around, const site& where, bool cite_rows,
               const partner_test& finds_partner) {
    const transition& step = rule.at(where.generation);
    if (std::holds_alternative<block_rule>(step))
        return say("explain_block");
    if (std::holds_alternative<line_rule>(step))
        return say("explain_line");
    if (rule.literal)
        return say("explain_background");
    const bool simple = counts_for_life(step, 0).has_value();
    block cells{};
    std::copy_n(around.cells().begin(), cells.size(), cells.begin());
    if (!rule.table.empty() && (!simple || rule.states > 2 || !rule.state_names.empty()))
        return by_table(rule, cells, where, finds_partner);
    if (!simple)
        return say("explain_rule_file", counted(rule, {.counting = live_states()}, cells));
    const message words = by_count(step, around, where.at);
    const message row =
        cite_rows && !rule.table.empty() ? by_table(rule, cells, where, finds_partner) : message();
    return row.id == "explain_row" ? say("explain_row", words, row.arguments[1]) : words;
}

message outcome(const rule_spec& rule, state old, state next) {
    const bool plain = rule.states == 2 && rule.state_names.empty();
    if (plain || (next == 0 && !rule.state_names.contains(0))) {
        if (next == 0)
            return old == 0 ? say("explain_stays_dead") : say("explain_dies");
        return old == 0 ? say("explain_is_born") : say("explain_survives");
    }
    if (old == next)
        return say("explain_stays", state_text(rule, next));
    return old == 0 && rule.state_names.empty() ? say("explain_born", next)
                                                : say("explain_changes", state_text(rule, next));
}

/// What the events that involve the cell at `at` make of it. It is empty if there is nothing to tell.
message by_events(const std::vector<cell_event>& events, point at) {
    const auto other_cell = [](point other, int place) {
        return place == block_centre ? say("explain_far_cell", other.y + 1, other.x + 1)
                                     : say("explain_neighbour", direction_of(place));
    };
    message words;
    for (const cell_event& event : events)
        if (event.from == at) {
            const message partner = other_cell(event.to, event.place);
            words = !event.takes_place ? say("explain_loses", partner)
                    : event.is_move    ? say("explain_goes", partner)
                                       : say("explain_acts_on", partner);
        }
    for (const cell_event& event : events)
        if (event.takes_place && event.from != at) {
            const message chosen = say("explain_is_chosen", other_cell(event.from, 8 - event.place));
            words = words.empty() ? chosen : say("explain_then", words, chosen);
        }
    return words;
}

} // namespace

message explain_cell(const universe_setup& setup, const cell_tree& cells, point at, big generation,
                     bool cite_rows) {
    const rule_spec& rule = *setup.rule;
    const rect one{at.x, at.y, 1, 1};
    const state old = cells.read(one)[{0, 0}];
    const message now = rule.state_names.contains(old) ? say("explain_is_named", state_text(rule, old))
                        : old == 0                     ? say("explain_is_dead")
                        : rule.states == 2             ? say("explain_is_simply_alive")
                                                       : say("explain_is_alive", old);
    const int radius = traits_of(rule.at(generation)).radius;
    const auto finds_partner = [&](const rule_row& row, const block& around) {
        return row.takes_neighbour() ? partner_places(row, around, setup, at) != 0
                                     : cells.population() < big{setup.width} * setup.height;
    };
    const message why = reason(rule, with_surroundings(setup, cells, one, radius), {at, generation},
                               cite_rows, finds_partner);
    const state next = next_cells(setup, cells, one, generation)[{0, 0}];
    const message events = by_events(next_events(setup, cells, one, generation), at);
    if (events.empty())
        return say("explain_cell", now, why, outcome(rule, old, next));
    // A move is neither a birth nor a death.
    return say("explain_cell", now, say("explain_then", why, events),
               next == old ? say("explain_stays", state_text(rule, next))
                           : say("explain_changes", state_text(rule, next)));
}

message describe_rule(const rule_spec& rule, language_pack language) {
    const auto births = counts_for_life(rule.at(0), 0);
    const auto survivals = counts_for_life(rule.at(0), 1);
    const unsigned places = places_read(rule.at(0));
    if (rule.states > 2 || rule.period() > 1 || rule.uses<wide_count>() || !births || !survivals ||
        !births->decisive || !survivals->decisive)
        return say("describe_by_name", name_in(language, rule));
    message words = say("explain_then",
                        births->spans.empty() ? say("explain_never_born")
                                              : say("describe_birth", counts_text(births->spans)),
                        survivals->spans.empty() ? say("explain_never_survives")
                                                 : say("describe_survival", counts_text(survivals->spans)));
    return places == 0 ? words
                       : say("describe_among", neighbours_text(static_cast<neighbourhood>(places)), words);
}

} // namespace calclife
