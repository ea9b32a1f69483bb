#include "formats/families/life_like.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/families/rule_family.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace calclife {

namespace {

constexpr unsigned centre_bit = 1U << block_centre;
constexpr std::string_view hensel_letters = "aceijknqrtwyz";
constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::array string_neighbourhoods{neighbourhood::moore, neighbourhood::orthogonal,
                                           neighbourhood::hex};

using letter_table = std::array<char, 512>;

/// `shapes` has each letter, then one of its arrangements, as steps along the `ring` of places.
letter_table letters_from(std::string_view shapes, const std::vector<unsigned>& ring, neighbourhood around) {
    const int size = static_cast<int>(ring.size());
    const int turn = around == neighbourhood::moore ? 2 : 1;
    letter_table made{};
    for (const std::string_view shape : text::tokens(shapes))
        for (int symmetry = 0; symmetry < 2 * size; ++symmetry) {
            unsigned index = 0;
            for (const char step : shape.substr(1))
                index |=
                    1U << ring[((symmetry % 2 == 0 ? step - '0' : '0' + size - step) + symmetry / 2 * turn) %
                               size];
            made[index] = shape[0];
            if (2 * std::popcount(index) < size)
                made[index ^ places_of(around)] = shape[0];
        }
    return made;
}

/// The letter of each arrangement of neighbours, or 0 where the count says all. They are Hensel's for eight
/// neighbours, and Callahan's for six. Four neighbours have none.
const letter_table& letters(neighbourhood around) {
    static const letter_table moore =
        letters_from("c1 e0 a01 c13 e02 i04 k03 n15 a012 c135 e024 i017 j016 k025 n013 q015 r014 y035 "
                     "a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145",
                     {1, 2, 5, 8, 7, 6, 3, 0}, neighbourhood::moore);
    static const letter_table hex =
        letters_from("o01 m02 p03 o012 m013 p024", {1, 5, 8, 7, 3, 0}, neighbourhood::hex);
    static const letter_table none{};
    return around == neighbourhood::moore ? moore : around == neighbourhood::hex ? hex : none;
}

/// The letters of the arrangements of `count` neighbours that `wanted` accepts, in alphabetical order.
template <typename Test>
std::string letters_where(neighbourhood around, int count, Test wanted) {
    std::string found;
    for (unsigned index = 0; index < 512; ++index)
        if (const char letter = letters(around)[index]; letter != 0 && std::popcount(index) == count &&
                                                        wanted(index) &&
                                                        found.find(letter) == std::string::npos)
            found += letter;
    std::sort(found.begin(), found.end());
    return found;
}

int checked_states(std::int64_t states) {
    if (states < 2 || states > max_states)
        throw error("rule_state_count", states, max_states);
    return static_cast<int>(states);
}

/// Enters conditions such as `2-a34q` for a dead centre (`centre` is 0) or a live one.
void add_conditions(neighbour_map& map, std::string_view conditions, neighbourhood around, unsigned centre) {
    const unsigned places = places_of(around);
    while (!conditions.empty()) {
        const int count = conditions[0] - '0';
        if (count > std::popcount(places))
            throw error("rule_count_too_high", count, std::popcount(places));
        conditions.remove_prefix(1);
        const bool negated = text::take(conditions, "-");
        const std::string_view chosen = conditions.substr(0, conditions.find_first_of("0123456789"));
        conditions.remove_prefix(chosen.size());
        if (!chosen.empty() && around == neighbourhood::orthogonal)
            throw error("rule_letters_need_moore");
        const std::string known = letters_where(around, count, [](unsigned) { return true; });
        if (const auto bad = chosen.find_first_not_of(known); bad != text::npos)
            throw error("rule_bad_letter", count, chosen.substr(bad, 1));
        for (unsigned index = 0; index < 512; ++index) {
            const bool listed = chosen.find(letters(around)[index & places]) != text::npos;
            if ((index & centre_bit) == centre && std::popcount(index & places) == count &&
                (chosen.empty() || listed != negated))
                map.alive.set(index);
        }
    }
}

/// Cuts at slashes and before each B and S. Written without a slash, a capital C before the last number
/// gives the states, unless other letters show that it is Hensel's.
std::vector<std::string> rule_fields(std::string_view tight) {
    const std::size_t last = tight.find_last_not_of("0123456789VHvh");
    const bool states_follow = last != text::npos && tight[last] == 'C' && last + 1 < tight.size() &&
                               text::is_digit(tight[last + 1]) &&
                               tight.substr(0, last).find_first_not_of("0123456789BSVHbsvh/_") == text::npos;
    std::vector<std::string> fields(1);
    for (std::size_t i = 0; i < tight.size(); ++i) {
        const char c = text::lower(tight[i]);
        const bool separator = c == '/' || c == '_';
        const bool label = c == 'b' || c == 's' || c == 'g' || (states_follow && i == last);
        if (separator || (label && !fields.back().empty()))
            fields.emplace_back();
        if (!separator)
            fields.back() += c;
    }
    return fields;
}

std::optional<neighbour_map> parse_conditions(std::string_view tight) {
    const std::vector<std::string> fields = rule_fields(tight);
    if (fields.size() > 3 || tight.find_first_of("0123456789/") == text::npos)
        return std::nullopt;
    // Survival, birth, states: the order of fields that have no label.
    std::array<std::optional<std::string_view>, 3> roles;
    std::vector<std::string_view> unlabelled;
    neighbourhood around = neighbourhood::moore;
    for (std::string_view field : fields) {
        if (around == neighbourhood::moore && (field.ends_with('v') || field.ends_with('h'))) {
            around = field.back() == 'v' ? neighbourhood::orthogonal : neighbourhood::hex;
            field.remove_suffix(1);
        }
        const std::size_t label = field.empty() ? text::npos : std::string_view("sbcg").find(field[0]);
        if (label == text::npos)
            unlabelled.push_back(field);
        else if (std::exchange(roles[std::min<std::size_t>(label, 2)], field.substr(1)))
            return std::nullopt;
    }
    if (fields.size() == 1 && !roles[0] && !roles[1])
        return std::nullopt;
    for (const std::string_view field : unlabelled)
        *std::find(roles.begin(), roles.end(), std::nullopt) = field;

    const std::string allowed =
        "0123456789-" + std::string(hensel_letters) + (around == neighbourhood::hex ? "omp" : "");
    const std::string_view survival = roles[0].value_or("");
    const std::string_view birth = roles[1].value_or("");
    for (const std::string_view conditions : {survival, birth})
        if (!conditions.empty() &&
            (!text::is_digit(conditions[0]) || conditions.find_first_not_of(allowed) != text::npos))
            return std::nullopt;
    const auto states = text::integer(roles[2].value_or("2"));
    if (!states)
        return std::nullopt;
    neighbour_map map{.states = checked_states(*states)};
    add_conditions(map, birth, around, 0);
    add_conditions(map, survival, around, centre_bit);
    return map;
}

/// MAP numbers a block with its first cell as the highest bit, skipping those outside `places`.
unsigned map_position(unsigned index, unsigned places) {
    unsigned position = 0;
    for (unsigned place = 0; place < 9; ++place)
        if ((places >> place & 1U) != 0)
            position = position * 2 + (index >> place & 1U);
    return position;
}

std::optional<neighbour_map> parse_map(std::string_view tight) {
    const bool capitals = tight.starts_with("MAP");
    if (!text::take(tight, "map") || (!capitals && tight.size() < 22))
        return std::nullopt;
    for (const neighbourhood around : string_neighbourhoods) {
        const unsigned places = places_of(around) | centre_bit;
        const std::size_t size = ((1U << std::popcount(places)) + 5) / 6;
        if (tight.size() < size || tight.substr(0, size).find_first_not_of(base64) != text::npos)
            continue;
        std::string_view rest = tight.substr(size);
        text::take(rest, "==");
        std::optional<std::int64_t> states = 2;
        if (text::take(rest, "/")) {
            text::take(rest, "c");
            states = text::take_number(rest);
        }
        if (!states || !rest.empty())
            continue;
        neighbour_map map{.states = checked_states(*states)};
        for (unsigned index = 0; index < 512; ++index) {
            const unsigned position = map_position(index, places);
            map.alive[index] = (base64.find(tight[position / 6]) >> (5 - position % 6) & 1U) != 0;
        }
        return map;
    }
    if (capitals)
        throw error("rule_bad_map");
    return std::nullopt;
}

struct totals {
    neighbourhood around;
    /// For a dead centre, then for a live one.
    std::array<std::bitset<9>, 2> counts;
};

std::optional<totals> totals_of(const neighbour_map& map, neighbourhood around) {
    totals found{around, {}};
    const auto entry = [&](unsigned index) {
        return found.counts[index >> block_centre & 1U][std::popcount(index & places_of(around))];
    };
    for (unsigned index = 0; index < 512; ++index)
        entry(index) = map.alive[index];
    for (unsigned index = 0; index < 512; ++index)
        if (entry(index) != map.alive[index])
            return std::nullopt;
    return found;
}

std::optional<totals> totals_of(const neighbour_map& map) {
    for (const neighbourhood around : string_neighbourhoods)
        if (const auto found = totals_of(map, around))
            return found;
    return std::nullopt;
}

std::string digits_of(const std::bitset<9>& counts) {
    std::string digits;
    for (int count = 0; count <= 8; ++count)
        if (counts[count])
            digits += std::to_string(count);
    return digits;
}

/// Empty if turning or mirroring the neighbours can change the outcome, or if other cells can.
std::optional<std::string> isotropic_conditions(const neighbour_map& map, neighbourhood around,
                                                unsigned centre) {
    const unsigned places = places_of(around);
    std::string conditions;
    for (int count = 0; count <= std::popcount(places); ++count) {
        const std::string with =
            letters_where(around, count, [&](unsigned i) { return map.alive[i | centre]; });
        const std::string without =
            letters_where(around, count, [&](unsigned i) { return !map.alive[i | centre]; });
        unsigned example = places;
        while (std::popcount(example) > count)
            example &= example - 1;
        if (!with.empty() || map.alive[example | centre])
            conditions += std::to_string(count);
        if (!with.empty() && !without.empty())
            conditions += with.size() <= without.size() + 1 ? with : "-" + without;
    }
    neighbour_map read_back;
    add_conditions(read_back, conditions, around, centre);
    for (unsigned index = 0; index < 512; ++index)
        if ((index & centre_bit) == centre && read_back.alive[index] != map.alive[index])
            return std::nullopt;
    return conditions;
}

std::string rule_string(const std::string& birth, const std::string& survival, int states,
                        neighbourhood around, spelling style) {
    const char* ending = around == neighbourhood::moore ? "" : around == neighbourhood::hex ? "H" : "V";
    if (states > 2 && style == spelling::golly)
        return survival + "/" + birth + "/" + std::to_string(states) + ending;
    return "B" + birth + "/S" + survival + (states > 2 ? "/C" + std::to_string(states) : "") + ending;
}

std::vector<rule_row> rows_of(const totals& sums, int states) {
    const std::bitset<9> any((2U << std::popcount(places_of(sums.around))) - 1);
    const state_set counted = states == 2 ? live_states() : state_set().set(1);
    std::vector<rule_row> rows;
    const auto add = [&](const state_set& from, std::bitset<9> counts, rule_row::outcome result, state to) {
        if (counts.any())
            rows.push_back({from, sums.around, counted, counts, result, to});
    };
    add(state_set().set(0), sums.counts[0], rule_row::outcome::become, 1);
    add(counted, sums.counts[1], rule_row::outcome::same, 0);
    add(counted, any & ~sums.counts[1], rule_row::outcome::become, states == 2 ? 0 : 2);
    if (states > 3)
        add(state_set().set() >> (max_states - states + 3) << 2, any, rule_row::outcome::next, 0);
    if (states > 2)
        add(state_set().set(states - 1), any, rule_row::outcome::become, 0);
    return rows;
}

} // namespace

std::optional<neighbour_map> parse_life_like(std::string_view tight) {
    const auto map = parse_map(tight);
    return map ? map : parse_conditions(tight);
}

neighbour_map map_of(const transition& step, int states) {
    neighbour_map map{.states = states};
    for (unsigned index = 0; index < 512; ++index)
        map.alive[index] = next_state(step, block_of(index)) == 1;
    return map;
}

std::string map_text(const neighbour_map& map, neighbourhood around) {
    const unsigned places = places_of(around) | centre_bit;
    std::vector<unsigned> digits(((1U << std::popcount(places)) + 5) / 6);
    for (unsigned index = 0; index < 512; ++index)
        if (const unsigned position = map_position(index, places); map.alive[index])
            digits[position / 6] |= 1U << (5 - position % 6);
    std::string written = "MAP";
    for (const unsigned digit : digits)
        written += base64[digit];
    return map.states == 2 ? written : written + "/" + std::to_string(map.states);
}

std::string spell(const neighbour_map& map, spelling style) {
    if (const auto sums = totals_of(map))
        return rule_string(digits_of(sums->counts[0]), digits_of(sums->counts[1]), map.states, sums->around,
                           style);
    for (const neighbourhood around : {neighbourhood::moore, neighbourhood::hex}) {
        const auto birth = isotropic_conditions(map, around, 0);
        const auto survival = isotropic_conditions(map, around, centre_bit);
        if (birth && survival) // Golly has no letters for six neighbours.
            return around == neighbourhood::hex && style == spelling::golly
                       ? map_text(map, around)
                       : rule_string(*birth, *survival, map.states, around, style);
    }
    return map_text(map, neighbourhood::moore);
}

std::optional<neighbourhood> neighbourhood_written(std::string_view tight) {
    if (parse_map(tight))
        return tight.size() > 80   ? neighbourhood::moore
               : tight.size() > 20 ? neighbourhood::hex
                                   : neighbourhood::orthogonal;
    if (!parse_conditions(tight))
        return std::nullopt;
    const std::size_t letter = tight.find_first_of("VHvh");
    return letter == text::npos                ? neighbourhood::moore
           : text::lower(tight[letter]) == 'v' ? neighbourhood::orthogonal
                                               : neighbourhood::hex;
}

rule_spec rule_from_map(std::string name, const neighbour_map& map) {
    auto sums = totals_of(map);
    if (!sums)
        sums = totals_of(map, neighbourhood::diagonal);
    if (sums)
        return rule_from_table(std::move(name), map.states, rows_of(*sums, map.states));
    return {.name = std::move(name), .states = map.states, .transitions = {map}};
}

const rule_family life_like_family{.parse = [](std::string_view tight) {
    const auto map = parse_life_like(tight);
    return map ? std::optional(rule_from_map(spell(*map, spelling::canonical), *map)) : std::nullopt;
}};

} // namespace calclife
