#pragma once

#include "engine/grid.hpp"

#include <bitset>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace calclife {

using state_set = std::bitset<max_states>;
state_set live_states();

/// A cell and its eight neighbours in reading order: NW N NE, W centre E, SW S SE.
using block = std::array<state, 9>;
constexpr int block_centre = 4;

/// `hex` leaves out NE and SW, as Golly does.
enum class neighbourhood { moore, orthogonal, diagonal, hex };

/// Bit i is set if place i of a `block` belongs to the neighbourhood.
unsigned places_of(neighbourhood around);

/// One row of a rule table.
struct rule_row {
    /// `next` gives the old state plus one, which is how Generations rules age a cell.
    enum class outcome { become, same, next };

    state_set from;
    neighbourhood around = neighbourhood::moore;
    state_set counting;
    std::bitset<9> counts;
    outcome result = outcome::become;
    state to = 0;
    /// The row applies when the old generation is `remainder` modulo `modulus`.
    int modulus = 1;
    int remainder = 0;

    int count_in(const block& cells) const;
    /// Tests `from` and `counts`; the generation is the caller's business.
    bool matches(const block& cells) const;
    state apply(state old) const;
    bool operator==(const rule_row&) const = default;
};

/// The last matching clause wins; with no match the cell stays as it is.
struct counting_table {
    std::vector<rule_row> rule_rows;

    bool operator==(const counting_table&) const = default;
};

/// Any function of which cells of the block are in state 1; bit i of the index is place i.
/// With more than two states, a cell that fails to survive ages through them, as in Generations.
struct neighbour_map {
    std::bitset<512> alive;
    int states = 2;

    bool operator==(const neighbour_map&) const = default;
};

/// Larger than Life: counts cells in state 1 within `range`, and ages as `neighbour_map` does.
struct wide_count {
    enum class shape { square, diamond, circle };

    int range = 1;
    shape form = shape::square;
    bool counts_middle = false;
    int states = 2;
    int birth_min = 0;
    int birth_max = 0;
    int survival_min = 0;
    int survival_max = 0;

    /// How far the neighbourhood reaches to each side, `dy` rows from the centre.
    int reach(int dy) const;
    bool operator==(const wide_count&) const = default;
};

/// Lines that each accept a set of states at each place of the block. The first line that accepts
/// all nine wins; with none the cell stays as it is.
struct match_table {
    int states = 2;
    /// Bit n of word w at `(place * states + state) * words() + w`: line 64 w + n accepts it.
    std::vector<std::uint64_t> accepts;
    std::vector<state> outcomes;

    std::size_t words() const { return (outcomes.size() + 63) / 64; }
    bool operator==(const match_table&) const = default;
};

/// From `root`, each place in `order` leads to `nodes[node + its state]`: the offset of the next node,
/// or, after the last place, the new state.
struct decision_tree {
    int states = 2;
    std::vector<int> order;
    std::vector<std::uint32_t> nodes;
    std::uint32_t root = 0;

    bool operator==(const decision_tree&) const = default;
};

using transition = std::variant<counting_table, neighbour_map, wide_count, match_table, decision_tree>;

/// The new state of the centre. Not for a `wide_count` whose range is above 1.
state next_state(const transition& step, const block& cells);

/// 0xRRGGBB.
using colour = std::uint32_t;

/// A cellular automaton's rule, as a plain value.
struct rule_spec {
    /// The canonical spelling.
    std::string name;
    /// One more than the highest state.
    int states = 2;
    /// States below `states` that the rule does not have, such as 2 in Revisited.
    state_set gaps;
    std::vector<transition> transitions;
    /// For each phase, an index into `transitions`.
    std::vector<int> schedule{0};
    /// The rows it was made from, if it can be written as a rule table.
    std::vector<rule_row> table;
    /// Colours that the rule asks for, by state. Usually none.
    std::map<state, colour> colours;

    int period() const { return static_cast<int>(schedule.size()); }
    /// The phase that leads from `generation` to the next.
    int phase(big generation) const;
    const transition& at(big generation) const { return transitions[schedule[phase(generation)]]; }
    bool has_state(int s) const { return s >= 0 && s < states && !gaps[s]; }
    int radius() const;
    /// True if, in some phase, a dead cell among dead cells is born.
    bool births_from_nothing() const;
    bool operator==(const rule_spec&) const = default;
};

constexpr int max_period = 5040;

/// The rule that a table describes, with `states` states. Refuses a period above `max_period`.
rule_spec rule_from_table(std::string name, int states, std::vector<rule_row> table);

} // namespace calclife
