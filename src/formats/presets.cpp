#include "formats/presets.hpp"

#include "engine/error.hpp"
#include "formats/rule_text.hpp"
#include "formats/text.hpp"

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
clause row(const state_set& from, const state_set& counting, std::string_view counts, state to) {
    clause made{.from = from, .counting = counting, .to = to};
    for (const char digit : counts)
        made.counts.set(digit - '0');
    return made;
}

clause unchanged(clause made) {
    made.result = clause::outcome::same;
    return made;
}

rule alien_snow(int modulus) {
    clause all_eight = row(among({0}), live_states(), "1", 1);
    clause orthogonal = all_eight;
    orthogonal.around = neighbourhood::orthogonal;
    orthogonal.modulus = modulus;
    if (modulus == 2) {
        all_eight.modulus = 2;
        all_eight.remainder = 1;
        return rule_from_table("AlienSnow", 2, {orthogonal, all_eight});
    }
    clause otherwise = orthogonal;
    otherwise.counts = 0b11101;
    otherwise.to = 0;
    return rule_from_table("AlienSnow" + std::to_string(modulus), 2, {all_eight, orthogonal, otherwise});
}

rule revisited() {
    const state_set live = live_states();
    rule made = rule_from_table({}, 5,
                                {row(among({0}), live, "3", 1), unchanged(row(live, live, "23", 0)),
                                 row(live, live, "0145678", 0), row(among({0, 3, 4}), live, "5678", 3),
                                 row(among({3}), live, "45678", 4), row(among({3, 4}), live, "678", 1)});
    made.gaps.set(2);
    return made;
}

/// 1 is an electron's head, 2 its tail and 3 a wire.
rule wire_world() {
    const state_set heads = among({1});
    return rule_from_table({}, 4,
                           {row(heads, heads, "012345678", 2), row(among({2}), heads, "012345678", 3),
                            row(among({3}), heads, "12", 1)});
}

/// Life in the odd states. 2 was once alive; 3, 4 and 5 are marked; 6 is a wall that kills what touches it.
rule life_history() {
    const state_set on = among({1, 3, 5});
    const state_set wall = among({6});
    return rule_from_table({}, 7,
                           {row(among({0, 2}), on, "3", 1), row(among({4}), on, "3", 3),
                            row(among({1}), on, "0145678", 2), row(among({3, 5}), on, "0145678", 4),
                            row(among({1}), wall, "12345678", 2), row(among({3, 5}), wall, "12345678", 4)});
}

/// Either a rule string or a function that makes the table.
struct definition {
    const char* name;
    const char* french_name;
    const char* notation;
    rule (*make)() = nullptr;
};

constexpr definition definitions[] = {
    {"Life", "Vie", "B3/S23"},
    {"Ulam", "Ulam", "B1/S01234V"},
    {"AlienSnow", "Neige extraterrestre", nullptr, [] { return alien_snow(2); }},
    {"Revisited", "Vie revisitée", nullptr, revisited},
    {"HighLife", "HighLife", "B36/S23"},
    {"Day & Night", "Jour et nuit", "B3678/S34678"},
    {"Seeds", "Graines", "B2/S"},
    {"Brian's Brain", "Cerveau de Brian", "B2/S/C3"},
    {"Star Wars", "Guerre des étoiles", "B2/S345/C4"},
    {"WireWorld", "WireWorld", nullptr, wire_world},
    {"LifeHistory", "Vie avec historique", nullptr, life_history},
    {"Life without Death", "Vie sans mort", "B3/S012345678"},
    {"Maze", "Labyrinthe", "B3/S12345"},
    {"Coral", "Corail", "B3/S45678"},
    {"Replicator", "Réplicateur", "B1357/S1357"},
    {"Diamoeba", "Diamoeba", "B35678/S5678"},
    {"2x2", "2x2", "B36/S125"},
    {"Morley", "Morley", "B368/S245"},
    {"Anneal", "Recuit", "B4678/S35678"},
    {"Serviettes", "Napperons", "B234/S"},
    {"34 Life", "Vie 34", "B34/S34"},
    {"Just Friends", "Juste amis", "B2-a/S12"},
    {"Hexagonal Life", "Vie hexagonale", "B2/S34H"},
    {"Fireworks", "Feu d’artifice", "B13/S2/C21"},
    {"Bosco", "Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Majority", "Majorité", "R4,C0,M1,S41..81,B41..81,NM"},
};

} // namespace

const std::vector<preset>& presets() {
    static const std::vector<preset> all = [] {
        std::vector<preset> names;
        for (const definition& one : definitions)
            names.push_back({one.name, one.french_name});
        return names;
    }();
    return all;
}

std::string name_in(language tongue, const rule& law) {
    for (const preset& one : presets())
        if (tongue == language::french && one.name == law.name)
            return one.french_name;
    return law.name;
}

std::optional<rule> find_preset(std::string_view name) {
    const std::string folded = text::fold(name);
    for (const definition& one : definitions)
        if (folded == text::fold(one.name) || folded == text::fold(one.french_name)) {
            rule made = one.make ? one.make() : parse_rule(one.notation);
            made.name = one.name;
            return made;
        }
    std::string_view rest = folded;
    if (!text::take(rest, "aliensnow") && !text::take(rest, "neigeextraterrestre"))
        return std::nullopt;
    const auto modulus = text::integer(rest);
    if (!modulus)
        return std::nullopt;
    if (*modulus < 2 || *modulus > max_snow_modulus)
        throw error("rule_snow_modulus", max_snow_modulus);
    return alien_snow(static_cast<int>(*modulus));
}

} // namespace calclife
