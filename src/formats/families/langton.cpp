#include "formats/families/langton.hpp"

#include "core/text.hpp"

#include <vector>

namespace calclife {

namespace {

/// North, east, south and west.
constexpr std::array<int, 4> clockwise_places{1, 5, 7, 3};

/// An ant flips the colour of its cell, turns, and goes forward. Two that would meet in a cell destroy each
/// other.
state next_for_ant(const block& cells) {
    const state old = cells[block_centre];
    const int ground = old < 2 ? old : old < 6 ? 1 : 0;
    std::vector<int> arriving;
    for (int from = 0; from < 4; ++from) {
        const state other = cells[clockwise_places[from]];
        const int heading = (other - 2 + (other < 6 ? 1 : 3)) % 4;
        if (other >= 2 && heading == (from + 2) % 4)
            arriving.push_back(heading);
    }
    return arriving.size() == 1 ? 2 + 4 * ground + arriving[0] : ground;
}

/// The changes in Table I of Langton's "Self-reproduction in cellular automata", Physica D 10 (1984). Each
/// group of four digits is the neighbours, clockwise, in any of four rotations. Any other cell stays as it
/// is.
struct loop_change {
    state from;
    state to;
    std::string_view neighbours;
};

constexpr loop_change loop_changes[] = {
    {0, 1, "0007 1232 1242 1262 1272 1275 1422 1432 1442 1472 1625 1722 1752 1762 1772 2527"},
    {0, 2, "0001 0011 0012 0013 0021 0026 0027 0062 0072 0102 0232 0522"},
    {0, 3, "0006"},
    {0, 5, "0052 0212 1252 1725"},
    {1, 0, "0271"},
    {1, 2, "1152"},
    {1, 3, "0226"},
    {1, 4, "0024 0124 0224 0242 0264 1124 1224 1242 2224 2243 2324"},
    {1, 5, "2425 2527"},
    {1, 6, "0202 0262"},
    {1, 7, "0007 0027 0127 0227 0232 0267 0272 0542 1127 1227 1272 2227 2254 2327 2426"},
    {2, 0, "0025 0252"},
    {2, 1, "0007 0232 0552 1126"},
    {2, 3, "0042 0207"},
    {2, 5, "0057 0572"},
    {2, 6, "0032 0321 0322"},
    {2, 7, "0051"},
    {3, 0, "0122"},
    {3, 1, "0004 0042 0102 0251"},
    {3, 2, "0002 0062"},
    {3, 6, "0007"},
    {4, 0, "0112 0122 0125 0212 0252"},
    {4, 1, "0222 0322"},
    {4, 6, "0232"},
    {5, 0, "0052 0222 1222"},
    {5, 2, "0002 0023 0027 0202 0212 0215 0272 1212 1242 1272"},
    {5, 4, "0224"},
    {6, 0, "0212"},
    {6, 1, "0001 0002 1213"},
    {6, 5, "1212 1222"},
    {7, 0, "0112 0122 0125 0212 0272"},
    {7, 1, "0222 0225 0232"},
    {7, 5, "0252"},
};

state next_for_loops(const block& cells) {
    // It is indexed by the cell and its four neighbours, as digits in base 8.
    static const std::vector<state> table = [] {
        std::vector<state> made(1U << 15U);
        for (std::size_t index = 0; index < made.size(); ++index)
            made[index] = index >> 12U;
        for (const loop_change& change : loop_changes)
            for (const std::string_view around : text::tokens(change.neighbours))
                for (int turn = 0; turn < 4; ++turn) {
                    std::size_t index = change.from;
                    for (int i = 0; i < 4; ++i)
                        index = 8 * index + (around[(i + turn) % 4] - '0');
                    made[index] = change.to;
                }
        return made;
    }();
    std::size_t index = cells[block_centre];
    for (const int place : clockwise_places)
        index = 8 * index + cells[place];
    return table[index];
}

} // namespace

rule_spec langtons_ant() {
    rule_spec made{.states = 10,
                   .transitions = {coded_rule{next_for_ant}},
                   .colours = {{0, 0xF7F9FC}, {1, 0x27364B}},
                   .spelling = "Langtons-Ant"};
    for (int ant = 2; ant < made.states; ++ant)
        made.colours[ant] = (ant < 6 ? 0xF04030 : 0xB02020) + 0x0800 * ant;
    return made;
}

rule_spec langtons_loops() {
    return {.states = 8, .transitions = {coded_rule{next_for_loops}}, .spelling = "Langtons-Loops"};
}

} // namespace calclife
