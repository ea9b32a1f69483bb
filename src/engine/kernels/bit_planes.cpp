// From a rule to a `simd::bit_plane_program`.
//
// A transition asks a few questions of the neighbours, such as how many are in state 1. Those answers and the
// cell's own code are a few bits, as is whether it has won each draw, so the new code can be tabulated for
// all of them. Each bit of that table then becomes a decision diagram, whose nodes are the program's gates.

#include "engine/kernels/bit_planes.hpp"

#include "engine/chance.hpp"
#include "engine/kernels/readings.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <tuple>

namespace calclife {

namespace {

using plain_program = simd::bit_plane_program;

/// With more, the diagram takes long to make, and may be slower than bytes.
constexpr int most_inputs = 14;
constexpr std::size_t most_transitions = 8;

state_set states_of(const rule_spec& rule) {
    return (state_set().set() >> (max_states - rule.states)) & ~rule.gaps;
}

/// Builds the decision diagram of each bit of a table of codes, and shares the parts that are equal.
class gate_builder {
public:
    /// For inputs that never occur.
    static constexpr int unknown = -1;

    /// Bit i of the table's index is on the wire `input_wires[i]`.
    gate_builder(std::vector<std::uint32_t> input_wires, std::vector<plain_program::wide_gate>& gates)
        : input_wires_(std::move(input_wires)), gates_(gates) {}

    /// Returns the wire of that bit.
    int add(std::span<const int> table, int bit) {
        if (table.size() == 1)
            return table[0] == unknown ? unknown : table[0] >> bit & 1;
        const int low = add(table.first(table.size() / 2), bit);
        const int high = add(table.last(table.size() / 2), bit);
        if (low == high || low == unknown || high == unknown)
            return std::max(low, high);
        const std::uint32_t select = input_wires_[std::countr_zero(table.size()) - 1];
        if (low == 0 && high == 1)
            return static_cast<int>(select);
        const auto [entry, added] =
            known_.emplace(std::tuple(select, low, high), 2 + input_wires_.size() + gates_.size());
        if (added)
            gates_.push_back({select, static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(high)});
        return entry->second;
    }

private:
    std::vector<std::uint32_t> input_wires_;
    std::vector<plain_program::wide_gate>& gates_;
    std::map<std::tuple<std::uint32_t, int, int>, int> known_;
};

/// `value_of(situation)` for each index, which has the readings in its low bits, then the draws won, and then
/// the cell's code.
template <typename Value>
std::vector<int> tabulate(const transition_readings& asked, const state_set& existing,
                          const state_codes& codes, Value value_of) {
    const int answer_bits = asked.reading_bits() + asked.draws();
    std::vector<int> table(std::size_t{1} << (answer_bits + codes.planes), gate_builder::unknown);
    situation cell;
    for (unsigned answers = 0; answers < 1U << answer_bits; ++answers) {
        bool possible = true;
        unsigned rest = answers;
        cell.values.clear();
        for (const reading& one : asked.readings()) {
            cell.values.push_back(static_cast<int>(rest % (1U << one.bits())));
            possible = possible && cell.values.back() <= std::max(1, std::popcount(one.places));
            rest >>= one.bits();
        }
        cell.draws_won = rest;
        for (unsigned code = 0; possible && code < 1U << codes.planes; ++code)
            if (cell.old = codes.state_of[code]; existing[cell.old] && codes.code_of[cell.old] == code)
                table[code << answer_bits | answers] = value_of(cell);
    }
    return table;
}

/// Adds the gates that tell which cells take a draw, and with what chance.
plain_program::lot make_lot(const transition_readings& asked, int draw_number, const state_set& existing,
                            const state_codes& codes, gate_builder& builder) {
    std::vector<std::uint64_t> chances;
    std::vector<int> stake_bits = tabulate(asked, existing, codes, [&](const situation& cell) {
        const std::uint64_t chance = asked.chance_at_stake(cell, draw_number);
        if (chance > 0 && std::ranges::count(chances, chance) == 0)
            chances.push_back(chance);
        // Bit 0 is for all the entrants.
        return chance > 0 ? 1 | 2 << (std::ranges::find(chances, chance) - chances.begin()) : 0;
    });
    plain_program::lot lot{.entrants = static_cast<std::uint32_t>(builder.add(stake_bits, 0))};
    std::ranges::replace(stake_bits, 0, gate_builder::unknown);
    for (int stake = 0; stake < std::ssize(chances); ++stake) {
        lot.stakes[stake] = builder.add(stake_bits, 1 + stake);
        for (int digit = 0; digit < simd::draw_digits; ++digit)
            lot.stakes_with_digit[digit] |= (chances[stake] >> (simd::draw_digits - 1 - digit) & 1U) << stake;
        lot.digits = std::max(lot.digits, simd::draw_digits - std::countr_zero(chances[stake]));
    }
    return lot;
}

} // namespace

std::shared_ptr<const state_codes> codes_for(const rule_spec& rule) {
    if ((rule.states <= 2 && !rule.has_chances()) || rule.transitions.size() > most_transitions)
        return nullptr;
    const state_set existing = states_of(rule);
    auto codes = std::make_shared<state_codes>();
    int answer_bits = 0;
    for (const transition& step : rule.transitions) {
        const auto asked = transition_readings::of(step, existing);
        if (!asked)
            return nullptr;
        answer_bits = std::max(answer_bits, asked->reading_bits() + asked->draws());
        for (const reading& one : asked->readings())
            if (std::ranges::count(codes->sets, one.states) == 0)
                codes->sets.push_back(one.states);
    }
    if (std::ssize(codes->sets) > plain_program::most_planes)
        return nullptr;
    std::array<unsigned, max_states> alike{};
    for (int value = 0; value < rule.states; ++value) {
        if (!existing[value])
            continue;
        unsigned code = 0;
        for (std::size_t plane = 0; plane < codes->sets.size(); ++plane)
            code |= static_cast<unsigned>(codes->sets[plane][value]) << plane;
        code |= alike[code]++ << codes->sets.size();
        codes->planes = std::max<int>(codes->planes, std::bit_width(code));
        if (codes->planes > plain_program::most_planes)
            return nullptr;
        codes->code_of[value] = code;
        codes->state_of[code] = value;
    }
    return codes->planes + answer_bits <= most_inputs ? codes : nullptr;
}

std::shared_ptr<const rule_spec> narrowed_to(const std::shared_ptr<const rule_spec>& rule,
                                             const state_set& present) {
    const marked_rule* marked =
        rule->transitions.size() == 1 ? history_or_super(rule->transitions[0]) : nullptr;
    if (marked == nullptr)
        return rule;
    auto reached = static_cast<std::uint32_t>((present & states_of(*rule)).to_ulong() | 0b11U);
    for (std::uint32_t before = 0; before != reached;) {
        before = reached;
        const std::uint32_t watched = marked->watched(before);
        if (std::popcount(watched) >= plain_program::most_planes)
            return rule;
        // Every part of `watched` is tried as what a cell sees.
        for (std::uint32_t seen = watched, more = 1; more != 0; more = seen, seen = (seen - 1) & watched)
            for (std::uint32_t left = before; left != 0; left &= left - 1)
                for (const bool on : {false, true})
                    reached |= 1U << marked->outcome(std::countr_zero(left), on, seen);
    }
    rule_spec narrow = *rule;
    narrow.gaps = states_of(*rule) & ~state_set(reached);
    return codes_for(narrow) ? std::make_shared<const rule_spec>(std::move(narrow)) : rule;
}

bit_plane_kernel::bit_plane_kernel(const rule_spec& rule, const transition& step, const state_codes& codes) {
    const state_set existing = states_of(rule);
    const transition_readings asked = transition_readings::of(step, existing).value();
    for (const reading& one : asked.readings()) {
        readings_.push_back({one.what,
                             static_cast<int>(std::ranges::find(codes.sets, one.states) - codes.sets.begin()),
                             one.places});
        if (one.what == reading::kind::map)
            map_.emplace(history_or_super(step) != nullptr
                             ? history_or_super(step)->base
                             : neighbour_map{std::get<neighbour_map>(step).alive});
    }
    const int answer_bits = asked.reading_bits() + asked.draws();
    std::vector<std::uint32_t> input_wires(answer_bits + codes.planes);
    for (int bit = 0; bit < std::ssize(input_wires); ++bit)
        input_wires[bit] = bit < answer_bits ? 2 + codes.planes + bit : 2 + bit - answer_bits;
    gate_builder builder(input_wires, gates_);
    for (int number = 0; number < asked.draws(); ++number) {
        lots_.push_back(make_lot(asked, number, existing, codes, builder));
        random_seed_ = std::get<counting_table>(step).random_seed;
    }
    program_.stake_gates = gates_.size();
    const std::vector<int> table = tabulate(asked, existing, codes, [&](const situation& cell) -> int {
        for (int number = 0; number < asked.draws(); ++number)
            if ((cell.draws_won >> number & 1U) != 0 && asked.chance_at_stake(cell, number) == 0)
                return gate_builder::unknown;
        return codes.code_of[asked.outcome(cell)];
    });
    for (int plane = 0; plane < codes.planes; ++plane)
        program_.next[plane] = builder.add(table, plane);
    wires_.resize(2 + input_wires.size() + gates_.size());
    program_.planes = codes.planes;
    program_.planes_read = static_cast<int>(codes.sets.size());
    program_.readings = readings_.data();
    program_.reading_count = readings_.size();
    program_.logic = map_ ? map_->unless_conway() : nullptr;
    program_.gates = gates_.data();
    program_.gate_count = gates_.size();
    program_.lots = lots_.data();
    program_.lot_count = lots_.size();
    program_.scratch = wires_.data();
}

const plain_program& bit_plane_kernel::program_at(big generation) {
    for (int number = 0; number < std::ssize(lots_); ++number)
        lots_[number].key = lottery(random_seed_, generation, number).key();
    return program_;
}

} // namespace calclife
