// History and Super keep a record of a two-state rule without changing its course, except at a wall. An odd
// state is on and an even one is off. History's states are the first seven of Super's:
//
//     1 on    2 was once on    3 marked, on    4 marked, off    5 on at the start    6 wall, which kills
//
// Investigator is another matter: only states 0 and 1 follow the base rule.

#include "engine/rule.hpp"

#include <bit>
#include <initializer_list>

namespace calclife {

namespace {

using state_bits = std::uint32_t;

constexpr state_bits bits_of(std::initializer_list<int> states) {
    state_bits bits = 0;
    for (const int one : states)
        bits |= 1U << one;
    return bits;
}

constexpr state wall = 6;
constexpr state_bits odd_states = 0x2aaaaaa;
/// In Super, these two colours leave a trail, and those from 13 on leave none.
constexpr state_bits colours_with_trail = bits_of({9, 11});
constexpr state_bits colours_without_trail = odd_states >> 13U << 13U;

/// For a cell that is on.
state turned_off(state old) {
    return old >= 13 ? 0 : old == 5 ? 4 : old + 1;
}

/// A newborn cell takes its parents' colour if they agree. A marked parent has no say, if it leaves a trail
/// (3) among those that leave none, or the other way round (7).
state colour_of_newborn(state_bits parents) {
    const state_bits trailing = parents & colours_with_trail;
    const state_bits clean = parents & colours_without_trail;
    if (std::has_single_bit(clean) && (parents & ~bits_of({3})) == clean)
        return std::countr_zero(clean);
    if (std::has_single_bit(trailing) && (parents & ~bits_of({7})) == trailing)
        return std::countr_zero(trailing);
    return parents != 0 && (parents & ~bits_of({7})) == clean ? 13 : 1;
}

/// The even states from 14 on are labels, which burn or pass a signal along.
state next_label(state old, state_bits seen) {
    struct spread {
        state from;
        state_bits beside;
        state to;
    };
    constexpr spread spreads[] = {{16, odd_states | bits_of({14}), 14},
                                  {18, bits_of({22}), 22},
                                  {20, bits_of({18}), 18},
                                  {22, bits_of({20}), 20},
                                  {24, odd_states | bits_of({14, 18}), 18}};
    for (const spread& one : spreads)
        if (old == one.from && (seen & one.beside) != 0)
            return one.to;
    return old == 14 ? 0 : old;
}

/// What the base rule says of the centre, when the states in `on` stand for live cells.
bool base_says(const neighbour_map& base, const block& cells, state_bits on) {
    unsigned index = 0;
    for (unsigned place = 0; place < cells.size(); ++place)
        index |= (on >> cells[place] & 1U) << place;
    return base.alive[index];
}

/// The states from 2 on are fixed scenery, which acts on the ordinary cells beside it.
state investigate(const neighbour_map& base, const block& cells, state_bits seen) {
    const state old = cells[block_centre];
    constexpr std::pair<state, state> blinking[] = {{6, 7}, {10, 11}, {12, 13}, {19, 20}};
    for (const auto& [one, other] : blinking)
        if (old == one || old == other)
            return one + other - old;
    if (old > 1)
        return old;
    constexpr state_bits seem_alive = bits_of({1, 2, 4, 6, 8, 10, 12, 15, 16});
    if (old == 1) {
        constexpr state_bits killers = bits_of({2, 3, 6, 7, 14, 16});
        return (seen & killers) == 0 && base_says(base, cells, seem_alive | bits_of({18, 20})) ? 1 : 0;
    }
    if (constexpr state_bits givers_of_birth = bits_of({8, 9, 12, 13, 14}); (seen & givers_of_birth) != 0)
        return 1;
    const bool lacks_real_parent = (seen & bits_of({15, 16})) != 0 && (seen & bits_of({1})) == 0;
    return !lacks_real_parent && base_says(base, cells, seem_alive | bits_of({17, 19})) ? 1 : 0;
}

} // namespace

int marked_rule::states() const {
    return marks == kind::history ? 7 : marks == kind::super ? 26 : 21;
}

state marked_rule::outcome(state old, bool on, std::uint32_t seen) const {
    const bool was_on = old % 2 != 0;
    if ((seen >> wall & 1U) != 0 && (was_on || old == 8 || old >= 13))
        return old == 7 || old == 8 ? 0 : turned_off(old);
    if (was_on)
        return on ? old : turned_off(old);
    if (!on || old == wall)
        return next_label(old, seen);
    return old == 4 || old == 8 ? old - 1 : colour_of_newborn(seen & odd_states);
}

std::uint32_t marked_rule::watched(std::uint32_t present) const {
    const bool beyond_history = present >> (wall + 1U) != 0;
    return present & (bits_of({wall}) |
                      (marks == kind::super && beyond_history ? odd_states | bits_of({14, 18, 20, 22}) : 0));
}

state marked_rule::next(const block& cells) const {
    state_bits seen = 0;
    for (unsigned places = places_of(around); places != 0; places &= places - 1)
        seen |= 1U << cells[std::countr_zero(places)];
    if (marks == kind::investigator)
        return investigate(base, cells, seen);
    return outcome(cells[block_centre], base_says(base, cells, odd_states), seen);
}

} // namespace calclife
