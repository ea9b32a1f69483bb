// Larger than Life.
//
// A running sum down each column gives any stretch of a column as one subtraction, and whole rows of it
// are made at once. A diamond or a circle then costs two reads for each of its columns. For a square,
// the cells are first summed along the rows, by doubling the width summed so far, and one subtraction is
// enough. Sums use the narrowest integer that holds the largest count: they may wrap around, as only
// differences are used.

#include "engine/simd/isa.hpp"

#include <new>

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr std::ptrdiff_t run = 64;
constexpr std::ptrdiff_t whole_chunk = chunk;

template <typename Sum>
void flag_live(Sum* __restrict sums, const std::uint8_t* __restrict cells, std::ptrdiff_t size) {
    for (std::ptrdiff_t i = 0; i < size; ++i)
        sums[i] = cells[i] == 1;
}

/// Makes each of `size` flags the sum of the `width` that start there, where they all exist.
template <typename Sum>
void sum_along_rows(Sum* sums, const std::uint8_t* cells, std::ptrdiff_t size, unsigned width) {
    for (int bit = 30 - __builtin_clz(width); bit >= 0; --bit) {
        const std::ptrdiff_t half = width >> (bit + 1);
        const std::uint8_t odd = width >> bit & 1U;
        for (std::ptrdiff_t at = 0; at + 2 * half <= size; at += run) {
            Sum wider[run];
            for (std::ptrdiff_t i = 0; i < run; ++i)
                wider[i] = sums[at + i] + sums[at + i + half] + (odd & (cells[at + i + 2 * half] == 1));
            std::memcpy(sums + at, wider, sizeof wider);
        }
    }
}

template <typename Sum>
void add_run(Sum* __restrict sums, const Sum* __restrict above) {
    for (std::ptrdiff_t i = 0; i < run; ++i)
        sums[i] += above[i];
}

template <typename Sum>
void sum_down_columns(Sum* sums, std::ptrdiff_t size, std::ptrdiff_t stride) {
    std::ptrdiff_t at = 0;
    for (; stride >= run && at + run <= size; at += run)
        add_run(sums + at, sums + at - stride);
    for (; at < size; ++at)
        sums[at] += sums[at - stride];
}

template <typename Sum>
void add_stretch(Sum* __restrict counts, const Sum* sums, std::ptrdiff_t reach, std::ptrdiff_t stride) {
    const Sum* last = sums + reach * stride;
    const Sum* before_first = sums - (reach + 1) * stride;
    for (std::ptrdiff_t i = 0; i < whole_chunk; ++i)
        counts[i] += last[i] - before_first[i];
}

/// Birth and survival limits, as counts that include the middle cell.
template <typename Sum>
struct limits {
    Sum birth_min, birth_max, survival_min, survival_max;
    std::uint8_t last_state;
};

template <typename Sum>
changes decide(const std::uint8_t* __restrict cells, const std::uint8_t* __restrict keep,
               std::uint8_t* __restrict out, const Sum* __restrict counts, const limits<Sum> rule) {
    // Half a chunk cannot overflow a byte.
    std::uint8_t births = 0;
    std::uint8_t deaths = 0;
    for (std::ptrdiff_t i = 0; i < whole_chunk / 2; ++i) {
        const std::uint8_t old = cells[i] & keep[i];
        const std::uint8_t born = (old == 0) & (counts[i] >= rule.birth_min) & (counts[i] <= rule.birth_max);
        const std::uint8_t survives =
            (old == 1) & (counts[i] >= rule.survival_min) & (counts[i] <= rule.survival_max);
        const std::uint8_t ages = (old != 0) & (old < rule.last_state) & (survives == 0);
        const std::uint8_t next = (born | survives | ((old + 1) & -ages)) & keep[i];
        out[i] = next;
        births += born & keep[i];
        deaths += (old != 0) & (next == 0);
    }
    return {births, deaths};
}

template <typename Sum>
changes run_with(const byte_view& view, const wide_rule& wide, int cells_counted, void* scratch) {
    const std::ptrdiff_t stride = view.stride;
    const std::ptrdiff_t margin = wide.range * (stride + 1);
    const std::ptrdiff_t size = static_cast<std::ptrdiff_t>(view.size) + 2 * margin;
    Sum* sums = new (scratch) Sum[stride + size + run];
    std::memset(sums, 0, stride * sizeof(Sum));
    sums += stride;
    flag_live(sums, view.cells - margin, size + run);
    if (wide.square)
        sum_along_rows(sums, view.cells - margin, size, 2 * wide.range + 1);
    sum_down_columns(sums, size, stride);
    sums += margin;

    const auto limit = [&](int count) {
        return static_cast<Sum>(count > cells_counted ? cells_counted + 1 : count);
    };
    const int own = wide.counts_middle ? 0 : 1;
    const limits<Sum> rule{limit(wide.birth_min), limit(wide.birth_max), limit(wide.survival_min + own),
                           limit(wide.survival_max + own), static_cast<std::uint8_t>(wide.states - 1)};
    changes all{};
    for (std::size_t at = 0; at < view.size; at += chunk) {
        Sum counts[chunk] = {};
        for (int dx = -wide.range; dx <= (wide.square ? -wide.range : wide.range); ++dx)
            add_stretch(counts, sums + at + dx, wide.reach[dx < 0 ? -dx : dx], stride);
        for (std::size_t half = 0; half < chunk; half += chunk / 2) {
            const std::size_t from = at + half;
            const changes part =
                decide(view.cells + from, view.keep + from, view.out + from, counts + half, rule);
            all.births += part.births;
            all.deaths += part.deaths;
        }
    }
    return all;
}

} // namespace

changes run_wide(const byte_view& view, const wide_rule& wide, std::uint32_t* sums) {
    int cells = 2 * wide.range + 1;
    for (int dy = 1; dy <= wide.range; ++dy)
        cells += 2 * (2 * wide.reach[dy] + 1);
    if (cells < 0xff)
        return run_with<std::uint8_t>(view, wide, cells, sums);
    return cells < 0xffff ? run_with<std::uint16_t>(view, wide, cells, sums)
                          : run_with<std::uint32_t>(view, wide, cells, sums);
}

} // namespace calclife::simd::CALCLIFE_ISA
