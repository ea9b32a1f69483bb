// From a rule to a `simd::bit_plane_program`.
//
// A transition asks a few questions of the neighbours, such as how many are in state 1. Those answers and the
// cell's own code are a few bits, so the new code can be tabulated for all of them. Each bit of that table
// then becomes a decision diagram, whose nodes are the program's gates.

#include "engine/kernels/bit_planes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <tuple>

namespace calclife {

namespace {

using plain_program = simd::bit_plane_program;
using reading_kind = plain_program::reading::kind;

/// With more, the diagram takes long to make, and may be slower than bytes.
constexpr int most_inputs = 14;
constexpr std::size_t most_transitions = 8;

/// What a transition needs to know about the neighbours that are in some states.
struct reading {
    reading_kind what;
    state_set states;
    unsigned places;

    int bits() const { return what == reading_kind::count ? 4 : 1; }
};

state_set states_of(const rule_spec& rule) {
    return (state_set().set() >> (max_states - rule.states)) & ~rule.gaps;
}

/// Dead cells have no bit in any plane, so a row that counts them counts the others instead.
state_set states_read(const rule_row& row, const state_set& existing) {
    return (row.counting[0] ? ~row.counting : row.counting) & existing;
}

int count_for(const rule_row& row, int read) {
    return row.counting[0] ? std::popcount(places_of(row.around)) - read : read;
}

/// The place in `readings` of the one that the row uses.
std::size_t reading_of(const rule_row& row, const state_set& existing, const std::vector<reading>& readings) {
    const auto serves = [&, states = states_read(row, existing)](const reading& one) {
        return one.states == states && one.places == places_of(row.around);
    };
    return std::find_if(readings.begin(), readings.end(), serves) - readings.begin();
}

std::vector<reading> readings_of(const counting_table& table, const state_set& existing) {
    std::vector<reading> readings;
    for (const rule_row& row : table.rule_rows) {
        if (!row.looks_around() || states_read(row, existing).none())
            continue;
        const std::size_t index = reading_of(row, existing, readings);
        if (index == readings.size())
            readings.push_back({reading_kind::any, states_read(row, existing), places_of(row.around)});
        for (int count = 2; count <= std::popcount(places_of(row.around)); ++count)
            if (row.counts[count_for(row, count)] != row.counts[count_for(row, 1)])
                readings[index].what = reading_kind::count;
    }
    return readings;
}

const marked_rule* history_or_super(const transition& step) {
    const auto* marked = std::get_if<marked_rule>(&step);
    return marked != nullptr && marked->marks != marked_rule::kind::investigator ? marked : nullptr;
}

/// Empty for a transition that cannot run on bit planes.
std::optional<std::vector<reading>> readings_of(const transition& step, const state_set& existing) {
    if (const auto* table = std::get_if<counting_table>(&step))
        return readings_of(*table, existing);
    if (std::holds_alternative<neighbour_map>(step))
        return std::vector<reading>{{reading_kind::map, state_set().set(1), 0}};
    const marked_rule* marked = history_or_super(step);
    if (marked == nullptr)
        return std::nullopt;
    std::vector<reading> readings{{reading_kind::map, existing & state_set(0xaaaaaaaaU), 0}};
    for (std::uint32_t left = marked->watched(existing.to_ulong()); left != 0; left &= left - 1)
        readings.push_back(
            {reading_kind::any, state_set().set(std::countr_zero(left)), places_of(marked->around)});
    return readings;
}

/// The new state of a cell whose readings have those values.
state outcome_of(const transition& step, const state_set& existing, const std::vector<reading>& readings,
                 state old, const std::vector<int>& values) {
    if (const auto* map = std::get_if<neighbour_map>(&step))
        return aged(old, values[0] != 0, map->states);
    if (const marked_rule* marked = history_or_super(step)) {
        std::uint32_t seen = 0;
        for (std::size_t i = 1; i < readings.size(); ++i)
            seen |= values[i] != 0 ? readings[i].states.to_ulong() : 0;
        return marked->outcome(old, values[0] != 0, seen);
    }
    const std::vector<rule_row>& rows = std::get<counting_table>(step).rule_rows;
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        if (!row->from[old])
            continue;
        const std::size_t index = reading_of(*row, existing, readings);
        if (row->counts[count_for(*row, index < values.size() ? values[index] : 0)])
            return row->apply(old);
    }
    return old;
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

/// The next code for each index, which has the readings in its low bits and the cell's code above them.
std::vector<int> next_codes(const transition& step, const state_set& existing,
                            const std::vector<reading>& readings, const state_codes& codes,
                            int reading_bits) {
    std::vector<int> table(std::size_t{1} << (reading_bits + codes.planes), gate_builder::unknown);
    std::vector<int> values(readings.size());
    for (unsigned read = 0; read < 1U << reading_bits; ++read) {
        bool possible = true;
        for (unsigned i = 0, rest = read; i < readings.size(); rest >>= readings[i++].bits()) {
            values[i] = static_cast<int>(rest % (1U << readings[i].bits()));
            possible = possible && values[i] <= std::max(1, std::popcount(readings[i].places));
        }
        for (int old = 0; possible && old < max_states; ++old)
            if (existing[old])
                table[codes.code_of[old] << reading_bits | read] =
                    codes.code_of[outcome_of(step, existing, readings, old, values)];
    }
    return table;
}

int bits_of(const std::vector<reading>& readings) {
    int bits = 0;
    for (const reading& one : readings)
        bits += one.bits();
    return bits;
}

} // namespace

std::shared_ptr<const state_codes> codes_for(const rule_spec& rule) {
    if (rule.states <= 2 || !rule.is_uniform() || rule.transitions.size() > most_transitions)
        return nullptr;
    const state_set existing = states_of(rule);
    auto codes = std::make_shared<state_codes>();
    int reading_bits = 0;
    for (const transition& step : rule.transitions) {
        const auto readings = readings_of(step, existing);
        if (!readings)
            return nullptr;
        reading_bits = std::max(reading_bits, bits_of(*readings));
        for (const reading& one : *readings)
            if (std::ranges::count(codes->sets, one.states) == 0)
                codes->sets.push_back(one.states);
    }
    if (codes->sets.empty() || std::ssize(codes->sets) > plain_program::most_planes)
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
    return codes->planes + reading_bits <= most_inputs ? codes : nullptr;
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
    const std::vector<reading> readings = readings_of(step, states_of(rule)).value();
    for (const reading& one : readings) {
        readings_.push_back({one.what,
                             static_cast<int>(std::ranges::find(codes.sets, one.states) - codes.sets.begin()),
                             one.places});
        if (one.what == reading_kind::map)
            map_.emplace(history_or_super(step) != nullptr
                             ? history_or_super(step)->base
                             : neighbour_map{std::get<neighbour_map>(step).alive});
    }
    const int reading_bits = bits_of(readings);
    std::vector<std::uint32_t> input_wires(reading_bits + codes.planes);
    for (int bit = 0; bit < std::ssize(input_wires); ++bit)
        input_wires[bit] = bit < reading_bits ? 2 + codes.planes + bit : 2 + bit - reading_bits;
    const std::vector<int> table = next_codes(step, states_of(rule), readings, codes, reading_bits);
    gate_builder builder(input_wires, gates_);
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
    program_.scratch = wires_.data();
}

} // namespace calclife
