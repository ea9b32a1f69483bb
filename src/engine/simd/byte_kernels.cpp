// Many-state counting rules, one byte a cell.
//
// A first pass flags the cells that count. The second adds up the flags around each cell and applies
// the rule as a list of boxes in the plane of (state, count). Each box is two range tests and a blend,
// so any table runs here whatever its number of states, at a cost that grows with its rows.

#include "engine/simd/isa.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

/// Vectors handled together, to pay for decoding a box.
constexpr int batch = 4;
constexpr std::size_t batch_bytes = batch * vector_bytes;
static_assert(chunk % batch_bytes == 0);

auto within(bytes values, interval range) {
    return values - range.first <= range.span;
}

void count_neighbours(const counter& counted, std::size_t at, std::ptrdiff_t stride, bytes (&counts)[batch]) {
    for (bytes& count : counts)
        count = bytes{};
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place) {
        if ((counted.places >> place & 1U) == 0)
            continue;
        const std::uint8_t* flags = counted.flags + at + (place / 3 - 1) * stride + (place % 3 - 1);
        for (int i = 0; i < batch; ++i)
            counts[i] += load<bytes>(flags + i * vector_bytes);
    }
}

} // namespace

void flag(const std::uint8_t* cells, std::uint8_t* flags, std::size_t size, const interval* states,
          std::size_t intervals) {
    for (std::size_t at = 0; at < size; at += batch_bytes) {
        bytes found[batch] = {};
        for (std::size_t k = 0; k < intervals; ++k)
            for (int i = 0; i < batch; ++i)
                found[i] = within(load<bytes>(cells + at + i * vector_bytes), states[k]) ? 1 : found[i];
        for (int i = 0; i < batch; ++i)
            store(flags + at + i * vector_bytes, found[i]);
    }
}

changes run_boxes(const byte_view& view, const counter* counters, const box* boxes, std::size_t count) {
    const byte_view run = view; // A copy that the stores cannot alias.
    words births{};
    words deaths{};
    for (std::size_t at = 0; at < run.size; at += batch_bytes) {
        bytes old[batch];
        bytes next[batch];
        bytes counts[batch] = {};
        for (int i = 0; i < batch; ++i)
            next[i] = old[i] = load<bytes>(run.cells + at + i * vector_bytes);
        for (std::size_t k = 0; k < count; ++k) {
            const box& rule_spec = boxes[k];
            if (k == 0 || rule_spec.counter != boxes[k - 1].counter)
                count_neighbours(counters[rule_spec.counter], at, run.stride, counts);
            for (int i = 0; i < batch; ++i) {
                const bytes if_counted = within(counts[i], rule_spec.counts)
                                             ? (old[i] & rule_spec.old_mask) + rule_spec.add
                                             : next[i];
                next[i] = within(old[i], rule_spec.states) ? if_counted : next[i];
            }
        }
        bytes born{};
        bytes died{};
        for (int i = 0; i < batch; ++i) {
            const auto keep = load<bytes>(run.keep + at + i * vector_bytes);
            store(run.out + at + i * vector_bytes, next[i] & keep);
            const bytes was_alive = old[i] != 0 ? keep & 1 : 0;
            const bytes is_alive = next[i] != 0 ? keep & 1 : 0;
            born += is_alive & ~was_alive;
            died += was_alive & ~is_alive;
        }
        births += sum_of_bytes(words(born));
        deaths += sum_of_bytes(words(died));
    }
    return {sum_of_lanes(births), sum_of_lanes(deaths)};
}

} // namespace calclife::simd::CALCLIFE_ISA
