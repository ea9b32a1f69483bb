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

bool matches_conway(const truth_table& truth) {
    for (unsigned index = 0; index < truth.size(); ++index) {
        const int neighbours = std::popcount(index & places_of(neighbourhood::moore));
        const bool alive = (index >> block_centre & 1U) != 0;
        if (truth[index] != (neighbours == 3 || (alive && neighbours == 2)))
            return false;
    }
    return true;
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
    conway_ = matches_conway(truth);
    logic_.output = add_gates(logic_, truth, 0, 0);
    latest.emplace(step, *this);
}

} // namespace calclife
