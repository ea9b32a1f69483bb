#include "formats/rules/presets.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/families/langton.hpp"
#include "formats/families/marked.hpp"
#include "formats/families/rule_family.hpp"
#include "formats/rules/rule_names.hpp"
#include "formats/rules/rule_text.hpp"
#include <iterator>

namespace calclife {

namespace {

constexpr int max_snow_modulus = 16;

state_set among(std::initializer_list<int> states) {
    state_set set;
    for (const int one : states)
        set.set(one);
    return set;
}

/// A Moore row; `counts` has a digit for each count that matches.
rule_row row(const state_set& from, const state_set& counting, std::string_view counts, state to) {
    rule_row made{.from = from, .counting = counting, .to = to};
    for (const char digit : counts)
        made.counts.set(digit - '0');
    return made;
}

rule_row unchanged(rule_row made) {
    made.result = rule_row::outcome::same;
    return made;
}

rule_spec alien_snow(int modulus) {
    rule_row all_eight = row(among({0}), live_states(), "1", 1);
    rule_row orthogonal = all_eight;
    orthogonal.around = neighbourhood::orthogonal;
    orthogonal.modulus = modulus;
    if (modulus == 2) {
        all_eight.modulus = 2;
        all_eight.remainder = 1;
        return rule_from_table("AlienSnow", 2, {orthogonal, all_eight});
    }
    rule_row otherwise = orthogonal;
    otherwise.counts = 0b11101;
    otherwise.to = 0;
    return rule_from_table("AlienSnow" + std::to_string(modulus), 2, {all_eight, orthogonal, otherwise});
}

rule_spec revisited() {
    const state_set live = live_states();
    rule_spec made = rule_from_table({}, 5,
                                     {row(among({0}), live, "3", 1), unchanged(row(live, live, "23", 0)),
                                      row(live, live, "0145678", 0), row(among({0, 3, 4}), live, "5678", 3),
                                      row(among({3}), live, "45678", 4), row(among({3, 4}), live, "678", 1)});
    made.gaps.set(2);
    return made;
}

/// 1 is an electron's head, 2 its tail and 3 a wire.
rule_spec wire_world() {
    const state_set heads = among({1});
    return rule_from_table({}, 4,
                           {row(heads, heads, "012345678", 2), row(among({2}), heads, "012345678", 3),
                            row(among({3}), heads, "12", 1)});
}

/// It is the usual History rule, with rows that Edit Rule can show.
rule_spec life_history() {
    const state_set on = among({1, 3, 5});
    const state_set wall = among({6});
    rule_spec made = parse_marked("B3/S23History", life_like_family.parse).value();

    made.table = {row(among({0, 2}), on, "3", 1),       row(among({4}), on, "3", 3),
                  row(among({1}), on, "0145678", 2),    row(among({3, 5}), on, "0145678", 4),
                  row(among({1}), wall, "12345678", 2), row(among({3, 5}), wall, "12345678", 4)};
    return made;
}

/// David Young's model of animal coats (1984): a pigment cell activates those near it, and inhibits those
/// further off.
rule_spec leopard() {
    constexpr int range = 6;
    std::string weights;
    for (int y = -range; y <= range; ++y)
        for (int x = -range; x <= range; ++x)
            weights += x * x + y * y <= 5 ? '5' : x * x + y * y <= range * range ? 'a' : '0';
    rule_spec made = parse_rule("R6,C2,S0-105,B1-105,NW" + weights);
    made.colours = {{0, 0xE8B45A}, {1, 0x3A2410}};
    return made;
}

/// Either a rule string or a function that makes the table.
struct definition {
    const char* name;
    const char* notation;
    rule_spec (*make)() = nullptr;
};

constexpr definition definitions[] = {
    {"Life", "B3/S23"},
    {"Ulam", "B1/S01234V"},
    {"AlienSnow", nullptr, [] { return alien_snow(2); }},
    {"Revisited", nullptr, revisited},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"Brian's Brain", "B2/S/C3"},
    {"Star Wars", "B2/S345/C4"},
    {"WireWorld", nullptr, wire_world},
    {"LifeHistory", nullptr, life_history},
    {"Life without Death", "B3/S012345678"},
    {"Maze", "B3/S12345"},
    {"Coral", "B3/S45678"},
    {"Replicator", "B1357/S1357"},
    {"Diamoeba", "B35678/S5678"},
    {"2x2", "B36/S125"},
    {"Morley", "B368/S245"},
    {"Anneal", "B4678/S35678"},
    {"Serviettes", "B234/S"},
    {"34 Life", "B34/S34"},
    {"Just Friends", "B2-a/S12"},
    {"Hexagonal Life", "B2/S34H"},
    {"Fireworks", "B13/S2/C21"},
    {"Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
    {"LifeSuper", "B3/S23Super"},
    {"JvN29", nullptr, [] { return *von_neumann_family.parse("JvN29"); }},
    {"Langton's Ant", nullptr, langtons_ant},
    {"Langton's Loops", nullptr, langtons_loops},
    {"Leopard", nullptr, leopard},
};

/// The names of a preset are the string `preset_` and its English name, folded.
keyword names_of_preset(std::string_view name) {
    return keyword("preset_" + text::fold(name));
}

} // namespace

std::vector<std::string> presets(language_pack language) {
    std::vector<std::string> names;
    for (const definition& one : definitions)
        names.push_back(names_of_preset(one.name).in(language));
    return names;
}

std::string name_in(language_pack language, const rule_spec& rule) {
    for (const definition& one : definitions)
        if (one.name == rule.name)
            return names_of_preset(one.name).in(language);
    return rule.name;
}

std::optional<std::string> nearest_rule_name(std::string_view name) {
    std::vector<std::string> names;
    for (const language_pack& language : language_pack::all())
        std::ranges::move(presets(language), std::back_inserter(names));
    for (const named_rule& one : named_rules())
        names.emplace_back(one.name);
    return text::nearest(name, names);
}

std::optional<rule_spec> find_preset(std::string_view name) {
    static const std::map<std::string, const definition*> by_spelling = [] {
        std::map<std::string, const definition*> all;
        for (const definition& one : definitions)
            for (const keyword names = names_of_preset(one.name);
                 const std::string& spelling : names.spellings())
                all.emplace(spelling, &one);
        return all;
    }();
    const std::string folded = rule_name_key(name);
    if (const auto found = by_spelling.find(folded); found != by_spelling.end()) {
        const definition& one = *found->second;
        rule_spec made = one.make ? one.make() : parse_rule(one.notation);
        made.name = one.name;
        return made;
    }
    static const keyword snow = names_of_preset("AlienSnow");
    std::string_view rest = folded;
    if (std::none_of(snow.spellings().begin(), snow.spellings().end(),
                     [&](const std::string& spelling) { return text::take(rest, spelling); }))
        return std::nullopt;
    const auto modulus = text::integer(rest);
    if (!modulus)
        return std::nullopt;
    if (*modulus < 2 || *modulus > max_snow_modulus)
        throw error("rule_snow_modulus", max_snow_modulus);
    return alien_snow(static_cast<int>(*modulus));
}

} // namespace calclife
