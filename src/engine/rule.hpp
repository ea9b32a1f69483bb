#pragma once

#include "core/message.hpp"
#include "engine/grid.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace calclife {

using state_set = std::bitset<max_states>;
state_set live_states();

/// A cell and its eight neighbours in reading order: NW N NE, W centre E, SW S SE.
using block = std::array<state, 9>;
constexpr int block_centre = 4;

/// The two-state block whose place i is bit i of `index`.
constexpr block block_of(unsigned index) {
    block cells{};
    for (unsigned place = 0; place < cells.size(); ++place)
        cells[place] = index >> place & 1U;
    return cells;
}

/// Any set of the eight neighbours: bit i is set if place i of a `block` belongs to it. These four have
/// names. `hex` leaves out NE and SW, as Golly does.
enum class neighbourhood : unsigned {
    moore = 0b111'101'111,
    orthogonal = 0b010'101'010,
    diagonal = 0b101'000'101,
    hex = 0b110'101'011
};

inline constexpr std::array named_neighbourhoods{neighbourhood::moore, neighbourhood::orthogonal,
                                                 neighbourhood::diagonal, neighbourhood::hex};

constexpr unsigned places_of(neighbourhood around) {
    return static_cast<unsigned>(around);
}

/// The way from the centre of a `block` to one of its places.
constexpr point offset_of(int place) {
    return {place % 3 - 1, place / 3 - 1};
}

/// A chance is a whole number out of this, so that every processor works it out alike.
constexpr std::uint64_t certain = std::uint64_t{1} << 32U;

/// Where and when a cell takes its step. Most rules care about neither.
struct site {
    point at;
    big generation = 0;
};

/// Bounds on the share that the counted cells have among the live neighbours.
struct share_span {
    double low = 0;
    double high = 1;
    /// Whether a share that is just at that bound is left out.
    bool above_low = false;
    bool below_high = false;

    /// With no live neighbour there is no share, and the answer is false.
    bool holds(int count, int live) const;
    bool operator==(const share_span&) const = default;
};

/// One row of a rule table.
struct rule_row {
    /// `next` gives the old state plus one, which is how Generations rules age a cell. With `swap` the cell
    /// changes places with a counted neighbour, and with `jump` with any cell in state 0.
    enum class outcome { become, same, next, swap, jump };

    state_set from;
    neighbourhood around = neighbourhood::moore;
    state_set counting;
    std::bitset<9> counts;
    outcome result = outcome::become;
    state to = 0;
    /// The row applies when the old generation is `remainder` modulo `modulus`.
    int modulus = 1;
    int remainder = 0;
    /// A row whose draw fails does not match.
    std::uint64_t chance = certain;
    /// There is one draw for each counted neighbour, and one success is enough.
    bool per_neighbour = false;
    /// Set by `number_draws`. Rows that one cell can both match have different numbers, and so draw
    /// independently.
    int draw_number = 0;
    /// It must hold as well as `counts`.
    std::optional<share_span> share;
    /// The state that one of the counted neighbours takes.
    std::optional<state> target;

    /// True if the row makes an event of two cells. See bounded/moves.hpp.
    bool has_partner() const { return takes_neighbour() || result == outcome::jump; }
    bool takes_neighbour() const { return target || result == outcome::swap; }

    bool draws() const { return chance != certain || per_neighbour; }
    std::uint64_t chance_with(int count) const;
    /// False if the neighbours make no difference to it.
    bool looks_around() const;

    int count_in(const block& cells) const;
    /// `live` is the number of live cells in the row's neighbourhood.
    bool accepts(int count, int live) const;
    /// Tests the states. The generation and the draw are the caller's business.
    bool matches(const block& cells) const;
    /// A cell that would change places stays as it is.
    state apply(state old) const;
    bool operator==(const rule_row&) const = default;
};

/// The last matching clause wins; with no match the cell stays as it is.
struct counting_table {
    std::vector<rule_row> rule_rows;
    std::int64_t random_seed = 0;

    bool operator==(const counting_table&) const = default;
};

/// A table of a rule in which some rows have a partner.
struct moving_table {
    counting_table rows;

    bool operator==(const moving_table&) const = default;
};

/// Any function of which cells of the block are in state 1; bit i of the index is place i.
/// With more than two states, a cell that fails to survive ages through them, as in Generations.
struct neighbour_map {
    std::bitset<512> alive;
    int states = 2;

    bool operator==(const neighbour_map&) const = default;
};

/// The counts from `low` to `high`, both included.
struct count_span {
    std::int64_t low = 0;
    std::int64_t high = 0;
    bool operator==(const count_span&) const = default;
};

/// Larger than Life and HROT: adds up the cells within `range`, and ages as `neighbour_map` does.
struct wide_count {
    enum class shape { square, diamond, circle, weighted };

    int range = 1;
    shape form = shape::square;
    /// Not for `weighted`, which gives the middle a weight like any other cell.
    bool counts_middle = false;
    int states = 2;
    /// Each is in order, and its spans do not touch.
    std::vector<count_span> births;
    std::vector<count_span> survivals;
    /// For `weighted`: the whole square, in reading order.
    std::vector<std::int16_t> weights;
    /// For `weighted`: what each state is worth. If it is empty, state 1 is worth 1 and the others nothing.
    std::vector<std::uint8_t> state_weights;
    /// For `weighted`: the weights are upside down wherever x + y is odd, as on a grid of triangles.
    bool triangular = false;

    /// How far a shape that is not `weighted` reaches to each side, `dy` rows from the centre.
    int reach(int dy) const;
    int weight(int dx, int dy) const;
    int worth(state value) const;
    /// The kernel adds up a cell's neighbours in this many pieces, each a run of equal weights in a column.
    std::int64_t column_runs() const;
    /// The lowest and the highest count that can occur.
    count_span possible_counts() const;
    /// `look` gives the state at an offset from the cell.
    std::int64_t count_at(point at, const std::function<state(point)>& look) const;
    state outcome(state old, std::int64_t count) const;
    bool operator==(const wide_count&) const = default;
};

/// A two-state rule that runs among marks: Golly's History, Super and Investigator rules.
struct marked_rule {
    enum class kind { history, super, investigator };

    kind marks = kind::history;
    neighbour_map base;
    /// The neighbours whose marks a cell sees.
    neighbourhood around = neighbourhood::moore;

    int states() const;
    /// For History and Super, where odd states are on: the new state, given whether the base rule turns the
    /// cell on. Bit s of `seen` is set if a neighbour is in state s.
    state outcome(state old, bool on, std::uint32_t seen) const;
    /// The states whose bit of `seen` can matter, when only the states in `present` occur.
    std::uint32_t watched(std::uint32_t present) const;
    state next(const block& cells) const;
    bool operator==(const marked_rule&) const = default;
};

/// A rule that is best said in code, such as von Neumann's.
struct coded_rule {
    state (*next)(const block& cells) = nullptr;
    neighbourhood around = neighbourhood::orthogonal;
    bool operator==(const coded_rule&) const = default;
};

/// One generation of a Margolus rule, which replaces each square of 2 by 2 cells as a whole. A square is the
/// sum of 1 for its top left cell, 2 for its top right, 4 for its bottom left and 8 for its bottom right.
struct block_rule {
    /// A square with a cell in this state stays as it is.
    static constexpr state wall = 2;

    std::array<std::uint8_t, 16> replacement{};
    /// The squares start where x and y are both even (0), or both odd (1).
    int offset = 0;

    /// The new state of the cell at `place`, from 0 to 3, in the square whose rows start at `top` and
    /// `bottom`.
    state next(const state* top, const state* bottom, int place) const {
        // The row has a name because GCC's sanitizer miscompiles an index applied to a conditional.
        const state* row = place < 2 ? top : bottom;
        if ((top[0] | top[1] | bottom[0] | bottom[1]) >= wall)
            return row[place % 2];
        return replacement[top[0] + 2 * top[1] + 4 * bottom[0] + 8 * bottom[1]] >> place & 1U;
    }
    bool operator==(const block_rule&) const = default;
};

/// One of Wolfram's rules in which three dead cells give a live one. Only one row may follow the row above
/// it at a time, or the empty rows would all fill. At generation g it is g + 1 rows below the first live
/// cell.
struct line_rule {
    std::uint8_t number = 1;
    bool operator==(const line_rule&) const = default;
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

struct field_rule;

/// Formulas over real numbers. See field/field_rule.hpp. Two are equal only if they share their formulas.
struct field_step {
    std::shared_ptr<const field_rule> formulas;
    int radius = 1;
    std::int64_t random_seed = 0;

    bool operator==(const field_step&) const = default;
};

using transition = std::variant<counting_table, neighbour_map, wide_count, match_table, decision_tree,
                                marked_rule, coded_rule, block_rule, line_rule, field_step, moving_table>;

/// Null unless it is a `counting_table` or a `moving_table`.
const counting_table* table_of(const transition& step);
counting_table* table_of(transition& step);

/// What a transition depends on, besides the cells around. All that may take a short cut asks this: HashLife,
/// the bit kernels, cycle skipping, verdicts and exports.
struct transition_traits {
    enum class place { anywhere, by_parity, by_position };
    enum class time { any_generation, by_draws, by_rows, by_formulas };

    /// There are no defaults, so that each kind of transition has to answer each question.
    transition_traits(int reach, place where, time when) : radius(reach), in_space(where), in_time(when) {}

    int radius;
    place in_space;
    time in_time;
};

transition_traits traits_of(const transition& step);

/// The new state of the centre. Not for a `wide_count` whose range is above 1, and a `field_step` or a
/// `moving_table` refuses. For a `line_rule`, the cell is taken to be in the row whose turn it is.
state next_state(const transition& step, const block& cells, const site& where = {});

/// What becomes of a cell in a Generations rule, given whether its neighbours call for a live one.
constexpr state aged(state old, bool alive, int states) {
    if (old <= 1 && alive)
        return 1;
    return old == 0 || old + 1 >= states ? 0 : old + 1;
}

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
    /// Names that it gives to states. Usually none.
    std::map<state, message> state_names;
    /// The way that some states point, which are drawn as arrows. Usually none.
    std::map<state, point> arrows;
    /// The share of a random start that it asks for some states. Usually none.
    std::map<state, double> shares;
    /// The rule string for other programs, where that cannot be worked out from the transitions.
    std::string spelling;
    /// If the live cells are those that differ from a background, the rule as it was given. See
    /// background.hpp.
    std::shared_ptr<const rule_spec> literal;
    /// The rule is one-dimensional, and draws each of its generations as a new row.
    bool draws_rows = false;
    /// It stands for formulas that give 0 for a dead cell, and never "".
    bool writes_zeros = false;

    int period() const { return static_cast<int>(schedule.size()); }
    /// The phase that leads from `generation` to the next.
    int phase(big generation) const;
    const transition& at(big generation) const { return transitions[schedule[phase(generation)]]; }
    bool has_state(int s) const { return s >= 0 && s < states && !gaps[s]; }
    int radius() const;
    /// True if, in some phase, a dead cell among dead cells is born.
    bool births_from_nothing() const;
    /// A rule with moves always has them, since draws settle its conflicts.
    bool has_chances() const;
    bool has_moves() const { return uses<moving_table>(); }
    /// True if the same cells need not have the same future a period later, so that no cycle can be trusted.
    bool depends_on_generation() const;
    /// True if a pattern that is moved by an odd number of cells has another future.
    bool depends_on_parity() const;
    /// The corner of one of the squares that a Margolus rule replaces at that generation. Otherwise the
    /// origin.
    point square_corner(big generation) const;
    /// True if a cell's future depends on the rule's phase and on its neighbours alone.
    bool is_uniform() const;
    /// Null unless its cells hold real numbers.
    std::shared_ptr<const field_rule> formulas() const;
    /// True if any of its transitions is of that kind.
    template <typename Kind>
    bool uses() const {
        return std::any_of(transitions.begin(), transitions.end(),
                           [](const transition& step) { return std::holds_alternative<Kind>(step); });
    }
    bool operator==(const rule_spec&) const = default;
};

constexpr int max_period = 5040;
constexpr int max_rows_with_partners = 255;

/// Numbers the rows that draw. Those that no cell can both match share a number, which saves making draws.
void number_draws(std::vector<rule_row>& table);

/// The rule that a table describes, with `states` states. Refuses what passes those two limits.
rule_spec rule_from_table(std::string name, int states, std::vector<rule_row> table);

} // namespace calclife
