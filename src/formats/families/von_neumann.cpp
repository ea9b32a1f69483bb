// John von Neumann's automaton of 29 states (Theory of Self-Reproducing Automata, 1966), and the variants of
// Renato Nobili (1994) and Tim Hutton (2008). The states are numbered as in the pattern files that people
// share:
//
//     0 ground     1-8 sensitised     9-16 ordinary arrows     17-24 special arrows     25-28 confluent
//
// In each kind of arrow the last four are excited. The variants add 29 to 31, for crossings.

#include "core/text.hpp"
#include "formats/families/rule_family.hpp"

#include <algorithm>
#include <bit>

namespace calclife {

namespace {

/// East, north, west and south, in the order of the arrows' states.
constexpr int directions = 4;
constexpr std::array<int, directions> place_towards{5, 1, 3, 7};

constexpr state ground = 0;
constexpr state first_sensitised = 1;
constexpr state first_arrow = 9;
constexpr state first_confluent = 25;
/// Added to a confluent state: it is about to be excited, or it is excited now.
constexpr int excited_next = 1;
constexpr int excited_now = 2;
/// Added to the last confluent state: a signal is crossing from side to side, or up or down.
constexpr state last_confluent = 28;
constexpr int crossing_across = 1;
constexpr int crossing_upright = 2;

struct arrow {
    int direction = 0;
    bool excited = false;
    bool special = false;

    state value() const {
        return first_arrow + direction % directions + (excited ? 4 : 0) + (special ? 8 : 0);
    }
};

std::optional<arrow> arrow_in(state value) {
    if (value < first_arrow || value >= first_confluent)
        return std::nullopt;
    const int index = value - first_arrow;
    return arrow{index % directions, (index & 4) != 0, index >= 8};
}

bool is_sensitised(state value) {
    return value >= first_sensitised && value < first_arrow;
}

/// What the four neighbours send to a cell. Each field has a bit for each direction in which such a one lies.
struct signals {
    /// Arrows that point at the cell.
    unsigned ordinary = 0;
    unsigned special = 0;
    /// Arrows that do not.
    unsigned outlets = 0;
    /// Arrows of any kind.
    unsigned excited = 0;
    /// Confluent cells that are sending this way.
    unsigned confluent = 0;

    explicit signals(const block& cells) {
        for (int towards = 0; towards < directions; ++towards) {
            const unsigned bit = 1U << towards;
            const state value = cells[place_towards[towards]];
            if (const auto other = arrow_in(value)) {
                (other->direction != (towards + 2) % directions ? outlets
                 : other->special                               ? special
                                                                : ordinary) |= bit;
                excited |= other->excited ? bit : 0;
            } else if (value > last_confluent) {
                confluent |=
                    ((value - last_confluent) & (towards % 2 == 0 ? crossing_across : crossing_upright)) != 0
                        ? bit
                        : 0;
            } else if (value >= first_confluent + excited_now) {
                confluent |= bit;
            }
        }
    }

    unsigned ordinary_pulses() const { return ordinary & excited; }
    unsigned special_pulses() const { return special & excited; }
    bool all_ordinary_excited() const { return ordinary != 0 && ordinary == ordinary_pulses(); }
};

constexpr unsigned sideways = 0b0101;
constexpr unsigned upright = 0b1010;

/// Whether a pulse comes from any side but the one that the arrow points to.
bool fed(const arrow& cell, unsigned pulses) {
    return (pulses & ~(1U << cell.direction)) != 0;
}

/// A pulse makes a ground cell sensitised, and the next three or four bits spell what it becomes:
///
///     0000 0001 001 010   ordinary arrows: east, north, west, south
///     011  100  101 110   special arrows, likewise                      111   a confluent cell
state next_sensitised(state old, bool pulse) {
    constexpr std::array<state, 9> finished{11, 12, 17, 18, 19, 20, first_confluent, 9, 10};
    const int spelt = 2 * old + (pulse ? 1 : 0);
    return spelt < first_arrow ? spelt : finished[spelt - first_arrow];
}

state crossing(const signals& around) {
    const int passing = ((around.ordinary_pulses() & sideways) != 0 ? crossing_across : 0) +
                        ((around.ordinary_pulses() & upright) != 0 ? crossing_upright : 0);
    return passing == 0 ? first_confluent : last_confluent + passing;
}

/// A confluent cell is an AND gate with a delay of two generations.
state next_confluent(state old, const signals& around) {
    return first_confluent + (((old - first_confluent) & excited_next) != 0 ? excited_now : 0) +
           (around.all_ordinary_excited() ? excited_next : 0);
}

/// Each kind of arrow passes on its own kind of pulse, and is destroyed by the other.
state next_arrow(arrow cell, const signals& around) {
    if ((cell.special ? around.ordinary_pulses() : around.special_pulses()) != 0)
        return ground;
    cell.excited = fed(cell, around.ordinary_pulses() | around.special_pulses() | around.confluent);
    return cell.value();
}

state von_neumann(const block& cells) {
    const state old = cells[block_centre];
    const signals around(cells);
    if (old < first_arrow)
        return next_sensitised(old, (around.ordinary_pulses() | around.special_pulses()) != 0);
    if (const auto cell = arrow_in(old))
        return next_arrow(*cell, around);
    return around.special_pulses() != 0 ? ground : next_confluent(old, around);
}

/// Nobili lets two signals cross in a confluent cell, and one that has no outlet remembers its state.
state nobili(const block& cells) {
    state old = cells[block_centre];
    const signals around(cells);
    if (old < first_confluent || around.special_pulses() != 0)
        return von_neumann(cells);
    const auto both_ways = [](unsigned sides) { return (sides & sideways) != 0 && (sides & upright) != 0; };
    if (both_ways(around.ordinary) && both_ways(around.outlets))
        return crossing(around);
    old = old > last_confluent ? first_confluent : old;
    return around.outlets == 0 && !around.all_ordinary_excited() ? old : next_confluent(old, around);
}

// Hutton lets one ordinary wire build and retract. Its tip shows each bit by being an excited arrow, ordinary
// for 1 and special for 0, and what it builds is turned with the wire.

/// The direction of the excited arrow that is building a cell.
std::optional<arrow> builder_of(const signals& around) {
    for (const int towards : {2, 3, 0, 1})
        if (((around.ordinary_pulses() | around.special_pulses()) >> towards & 1U) != 0)
            return arrow{(towards + 2) % directions, false, (around.special >> towards & 1U) != 0};
    return std::nullopt;
}

state hutton_sensitised(state old, const signals& around) {
    const std::optional<arrow> builder = builder_of(around);
    const bool bit = around.ordinary_pulses() != 0;
    if (old == ground && !bit)
        return builder ? arrow{builder->direction}.value() : ground;
    const state usual = next_sensitised(old, bit);
    std::optional<arrow> built = arrow_in(usual);
    if (!built)
        return usual;
    // A working wire never leaves a cell without a builder, or with two. These are Golly's results for those
    // cases.
    if (constexpr std::array<state, 4> abandoned{7, 17, 15, 8}; !builder)
        return abandoned[old - 5];
    // What would point east points the way that the wire does.
    built->direction += builder->direction;
    return built->value() + (old == 5 && bit && builder->special ? 8 : 0);
}

state hutton_arrow(arrow cell, const block& cells, const signals& around) {
    const state target = cells[place_towards[cell.direction]];
    const bool hit = fed(cell, around.ordinary_pulses());
    // Whether what it points at will be sensitised at the next generation.
    const bool building =
        (target == ground && cell.excited) || (is_sensitised(target) && target <= (cell.special ? 4 : 3));
    if (cell.special) {
        const bool is_tip = cell.excited && is_sensitised(target) && around.ordinary != 0;
        if (is_tip && building)
            return arrow{cell.direction, true, !hit}.value();
        if (is_tip)
            return hit ? ground : arrow{cell.direction}.value();
        const bool facing_ground = cell.excited && target == ground;
        cell.excited = fed(cell, around.special_pulses() | (facing_ground ? 0 : around.confluent));
        return around.ordinary_pulses() != 0 && !facing_ground ? ground : cell.value();
    }
    if (around.special_pulses() != 0)
        return ground;
    const bool pulse = hit || fed(cell, around.confluent);
    const std::optional<arrow> ahead = arrow_in(target);
    if (target == 7 && cell.excited) // It has built a confluent cell.
        return pulse ? first_sensitised : ground;
    const bool built_ordinary = target == 8 || target == (cell.excited ? 4 : 5);
    if (pulse)
        return built_ordinary || (ahead && ahead->special && !ahead->excited)
                   ? ground
                   : arrow{cell.direction, true}.value();
    const bool tip_shows_zero = cell.excited && building;
    return arrow{cell.direction, tip_shows_zero, tip_shows_zero}.value();
}

state hutton(const block& cells) {
    const state old = cells[block_centre];
    const signals around(cells);
    if (old < first_arrow)
        return hutton_sensitised(old, around);
    if (const auto cell = arrow_in(old))
        return hutton_arrow(*cell, cells, around);
    if (around.special_pulses() != 0)
        return ground;
    const bool two_by_two =
        std::popcount(around.ordinary | around.special) == 2 && std::popcount(around.outlets) == 2;
    return old > last_confluent || (old == first_confluent && two_by_two) ? crossing(around)
                                                                          : next_confluent(old, around);
}

colour colour_of(state value) {
    if (const auto cell = arrow_in(value)) {
        constexpr colour kinds[] = {0x4868C8, 0x38D048, 0xC84838, 0xE060E8};
        return kinds[(cell->special ? 2 : 0) + (cell->excited ? 1 : 0)] + 0x060606 * cell->direction;
    }
    if (value >= first_confluent)
        return value == first_confluent ? 0xC8A020 : 0xFFF060 + 0x18 * (value - first_confluent);
    return value == ground ? 0x303030 : 0xFF7000 + 0x0A10 * value;
}

message name_of_machine_state(state value) {
    const auto cell = arrow_in(value);
    if (!cell)
        return is_sensitised(value) ? say("state_sensitised", int{value})
                                    : say("state_confluent", int{value});
    const std::string way = std::array{"→", "↑", "←", "↓"}[cell->direction];
    const message kind = cell->special ? say("state_special", way) : message(way);
    return cell->excited ? say("state_excited", kind) : cell->special ? kind : say("state_ordinary", way);
}

std::optional<rule_spec> parse_von_neumann(std::string_view tight) {
    struct variant {
        std::string_view name;
        int states;
        state (*next)(const block&);
    };
    constexpr variant variants[] = {
        {"JvN29", 29, von_neumann}, {"Nobili32", 32, nobili}, {"Hutton32", 32, hutton}};
    const std::map<std::string, std::string> older_names{
        {"jvn", "jvn29"}, {"jvn32", "nobili32"}, {"modjvn32", "hutton32"}};
    const auto older = older_names.find(text::fold(tight));
    for (const variant& one : variants) {
        if (text::fold(one.name) != (older == older_names.end() ? text::fold(tight) : older->second))
            continue;
        rule_spec made{
            .name = std::string(one.name), .states = one.states, .transitions = {coded_rule{one.next}}};
        made.spelling = made.name;
        for (int value = 0; value < made.states; ++value) {
            made.colours[value] = colour_of(value);
            if (value != ground)
                made.state_names[value] = name_of_machine_state(value);
            if (const auto cell = arrow_in(value))
                made.arrows[value] = offset_of(place_towards[cell->direction]);
        }
        return made;
    }
    return std::nullopt;
}

} // namespace

const rule_family von_neumann_family{.parse = parse_von_neumann};

} // namespace calclife
