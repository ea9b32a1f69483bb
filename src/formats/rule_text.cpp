#include "formats/rule_text.hpp"

#include "engine/error.hpp"
#include "formats/larger_than_life.hpp"
#include "formats/life_like.hpp"
#include "formats/rule_file.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <numeric>

namespace calclife {

namespace {

/// A live cell stays, and a dead one follows the three cells above it: each row is the next moment.
neighbour_map wolfram_map(std::int64_t number) {
    neighbour_map map;
    for (unsigned index = 0; index < 512; ++index) {
        const unsigned above = (index & 1U) << 2U | (index & 2U) | (index >> 2U & 1U);
        map.alive[index] = (index >> block_centre & 1U) != 0 || (number >> above & 1) != 0;
    }
    return map;
}

std::optional<rule> parse_wolfram(std::string_view tight) {
    const auto number = text::take(tight, "w") ? text::take_number(tight) : std::nullopt;
    if (!number || !tight.empty())
        return std::nullopt;
    if (*number > 254 || *number % 2 != 0)
        throw error("rule_bad_wolfram", *number);
    return rule_from_map("W" + std::to_string(*number), wolfram_map(*number));
}

std::optional<rule> parse_notation(std::string_view words) {
    const std::string tight = text::without_spaces(words);
    if (const auto wide = parse_larger_than_life(tight)) {
        if (wide->range == 1)
            return rule_from_map(spell(*wide), map_of(*wide, wide->states));
        return rule{.name = spell(*wide), .states = wide->states, .transitions = {*wide}};
    }
    if (const auto map = parse_life_like(tight))
        return rule_from_map(spell(*map, spelling::canonical), *map);
    return parse_wolfram(tight);
}

rule parse_single(std::string_view words, const rule_finder& find) {
    if (auto made = find_preset(words))
        return std::move(*made);
    if (auto made = parse_notation(words))
        return std::move(*made);
    const auto file = find && !words.empty() ? find(words) : std::nullopt;
    if (!file)
        throw error("unknown_rule", text::excerpt(words));
    rule made = parse_rule_file(*file);
    made.name = words;
    return made;
}

/// Generation g follows part g modulo their number.
rule alternate(std::vector<rule> parts) {
    const int count = static_cast<int>(parts.size());
    rule made{.states = parts[0].states, .gaps = parts[0].gaps, .schedule = {}, .colours = parts[0].colours};
    std::vector<int> first_transition;
    std::int64_t period = count;
    for (rule& part : parts) {
        if (part.states != made.states || part.gaps != made.gaps)
            throw error("rule_alternation_states", parts[0].name, part.name);
        period = std::lcm(period, part.period());
        if (period > max_period)
            throw error("rule_period_too_long", max_period);
        made.name += (made.name.empty() ? "" : "|") + part.name;
        first_transition.push_back(static_cast<int>(made.transitions.size()));
        std::move(part.transitions.begin(), part.transitions.end(), std::back_inserter(made.transitions));
    }
    for (int phase = 0; phase < period; ++phase) {
        const rule& part = parts[phase % count];
        made.schedule.push_back(first_transition[phase % count] + part.schedule[part.phase(phase)]);
    }
    if (std::any_of(parts.begin(), parts.end(), [](const rule& part) { return part.table.empty(); }))
        return made;
    for (int turn = 0; turn < count; ++turn)
        for (clause row : parts[turn].table) {
            const int modulus = std::lcm(count, row.modulus);
            for (int remainder = turn; remainder < modulus; remainder += count)
                if (remainder % row.modulus == row.remainder) {
                    row.modulus = modulus;
                    row.remainder = remainder;
                    made.table.push_back(row);
                    break;
                }
        }
    return made;
}

/// The rule string of one phase, if it has one.
std::optional<std::string> golly_spelling(const transition& step, int states) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return spell(*wide);
    if (std::holds_alternative<match_table>(step) || std::holds_alternative<decision_tree>(step))
        return std::nullopt;
    const neighbour_map map = map_of(step, states);
    // With more states the map says all only if this very transition is the one that it gives.
    if (states > 2 && rule_from_map({}, map).transitions[0] != step)
        return std::nullopt;
    return spell(map, spelling::golly);
}

} // namespace

rule parse_rule(std::string_view text, const rule_finder& find) {
    if (text.size() > max_rule_text)
        throw error("rule_text_too_long", max_rule_text);
    text = text::trim(text);
    if (const std::size_t colon = text.find(':'); colon != text::npos)
        throw error("rule_has_suffix", text::excerpt(text.substr(colon)));
    const auto names = text::split(text.empty() ? "Life" : text, '|');
    if (names.size() > max_alternating_rules)
        throw error("rule_too_many_parts", max_alternating_rules);
    std::vector<rule> parts;
    parts.reserve(names.size());
    for (const std::string_view name : names)
        parts.push_back(parse_single(text::trim(name), find));
    return parts.size() == 1 ? std::move(parts[0]) : alternate(std::move(parts));
}

std::string golly_name(const rule& law) {
    for (int number = 0; law.name.starts_with('W') && number < 256; number += 2)
        if (law.name == "W" + std::to_string(number))
            return law.name;
    if (law.name.starts_with("AlienSnow") || law.schedule.size() > max_alternating_rules)
        return law.name;
    std::string written;
    for (const int index : law.schedule) {
        const auto part = golly_spelling(law.transitions[index], law.states);
        if (!part)
            return law.name;
        written += (written.empty() ? "" : "|") + *part;
    }
    return written.size() > max_rule_text ? law.name : written;
}

} // namespace calclife
