#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <optional>

namespace calclife {

namespace {

using truth_table = std::bitset<512>;

truth_table truth_of(const transition& step) {
    truth_table truth;
    for (unsigned index = 0; index < truth.size(); ++index)
        truth[index] = next_state(step, block_of(index)) != 0;
    return truth;
}

/// For each count of neighbours, a `count_rule::answer`.
using count_answers = std::array<std::uint8_t, 9>;

/// Nothing if the rule depends on which neighbours are alive.
std::optional<count_answers> answers_by_count(const truth_table& truth) {
    constexpr unsigned centre = 1U << block_centre;
    count_answers answers{};
    unsigned seen = 0;
    for (unsigned index = 0; index < truth.size(); ++index) {
        const int count = std::popcount(index & ~centre);
        const unsigned answer = (truth[index & ~centre] ? 1U : 0U) | (truth[index | centre] ? 2U : 0U);
        if ((seen >> count & 1U) != 0 && answers[count] != answer)
            return std::nullopt;
        seen |= 1U << count;
        answers[count] = answer;
    }
    return answers;
}

simd::count_rule count_rule_of(const count_answers& answers) {
    constexpr unsigned if_dead = simd::count_rule::opposite;
    constexpr unsigned if_alive = simd::count_rule::same;
    count_answers by_total{};
    for (unsigned total = 1; total < by_total.size(); ++total)
        by_total[total] = (answers[total] & if_dead) | (answers[total - 1] & if_alive);
    // No live cell has a total of 0, so that answer is free. It is chosen so that a total of 9 comes out
    // right with no term of its own.
    by_total[0] = (answers[0] & if_dead) | ((answers[0] ^ answers[7] ^ answers[8]) & if_alive);

    simd::count_rule rule{};
    for (unsigned index = 0; index < by_total.size(); ++index) {
        std::uint8_t& term = rule.terms[index];
        for (unsigned part = 0; part <= index; ++part)
            if ((part & ~index) == 0)
                term ^= by_total[part];
        rule.plain[index] = (term & if_dead) != 0 ? ~0ULL : 0;
        rule.if_alive[index] = term == if_dead || term == if_alive ? ~0ULL : 0;
    }
    return rule;
}

/// Builds the reduced decision diagram of the table as gates, and returns its output wire. `decided`
/// places are fixed as in `index`. The centre is decided last, which keeps counting rules small.
std::uint8_t add_gates(simd::circuit& logic, const truth_table& truth, unsigned decided, unsigned index) {
    constexpr std::array<std::uint8_t, 9> order{0, 1, 2, 3, 5, 6, 7, 8, block_centre};
    if (decided == order.size())
        return truth[index] ? simd::wire_true : simd::wire_false;
    const std::uint8_t place = order[decided];
    const std::uint8_t low = add_gates(logic, truth, decided + 1, index);
    const std::uint8_t high = add_gates(logic, truth, decided + 1, index | 1U << place);
    if (low == high)
        return low;
    if (low == simd::wire_false && high == simd::wire_true)
        return place;
    const auto* found = std::find_if(logic.gates, logic.gates + logic.size, [&](const simd::gate& other) {
        return other.select == place && other.low == low && other.high == high;
    });
    if (found == logic.gates + logic.size)
        logic.gates[logic.size++] = {place, low, high};
    return simd::first_gate_wire + (found - logic.gates);
}

} // namespace

bool fits_in_bits(const rule_spec& rule) {
    return rule.states == 2 && rule.radius() == 1 && rule.is_uniform();
}

bit_kernel::bit_kernel(const transition& step) {
    // A census makes a small universe for each new object, and this would take longer than running it.
    static std::optional<std::pair<transition, bit_kernel>> latest;
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (latest && latest->first == step) {
        *this = latest->second;
        return;
    }
    const truth_table truth = truth_of(step);
    for (unsigned index = 0; index < truth.size(); ++index)
        logic_.answers[(index & 7U) | index >> 6U << 3U] |= (truth[index] ? 1U : 0U) << (index >> 3U & 7U);
    if (const std::optional<count_answers> answers = answers_by_count(truth)) {
        conway_ = *answers == count_answers{0, 0, simd::count_rule::same, simd::count_rule::alive};
        logic_.only_counts = true;
        logic_.by_count = count_rule_of(*answers);
    }
    logic_.output = add_gates(logic_, truth, 0, 0);
    latest.emplace(step, *this);
}

} // namespace calclife
