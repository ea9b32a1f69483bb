// Larger than Life and HROT.
//
// A running sum down each column gives any stretch of a column as one subtraction, and whole rows of it
// are made at once. Any neighbourhood then costs two reads for each stretch of equal weights. For a square,
// the cells are first summed along the rows, by doubling the width summed so far, and one subtraction is
// enough. Sums use the narrowest integer that holds the largest count: they may wrap around, as only
// differences are used.

#include "engine/simd/isa.hpp"

#include <new>

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr std::ptrdiff_t run = 64;
/// The widest sum along a row that is made directly.
constexpr unsigned widest_direct = 7;

template <int width, typename Sum>
void count_live(Sum* __restrict sums, const std::uint8_t* __restrict cells, std::ptrdiff_t size) {
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        std::uint8_t live = 0;
        for (int dx = 0; dx < width; ++dx)
            live += cells[i + dx] == 1;
        sums[i] = live;
    }
}

/// Makes each of `size` sums that of the `width` cells that start there, where they all exist.
template <typename Sum>
void sum_along_rows(Sum* __restrict sums, const std::uint8_t* __restrict cells, std::ptrdiff_t size,
                    unsigned width) {
    constexpr decltype(&count_live<1, Sum>) direct[widest_direct] = {
        count_live<1>, count_live<2>, count_live<3>, count_live<4>,
        count_live<5>, count_live<6>, count_live<7>};
    int bit = 0;
    while (width >> bit > widest_direct)
        ++bit;
    direct[(width >> bit) - 1](sums, cells, size + run);
    while (--bit >= 0) {
        const std::ptrdiff_t half = width >> (bit + 1);
        const std::uint8_t odd = width >> bit & 1U;
        for (std::ptrdiff_t i = 0; i + 2 * half <= size; ++i)
            sums[i] += sums[i + half] + (odd & (cells[i + 2 * half] == 1));
    }
}

template <typename Sum>
void add_run(Sum* __restrict sums, const Sum* __restrict above) {
    for (std::ptrdiff_t i = 0; i < run; ++i)
        sums[i] += above[i];
}

/// In a short row, a load would overlap stores that have only just been made, and wait for them. So this goes
/// down one vector's width at a time, with the total in a register.
template <typename Sum>
void sum_down_narrow_columns(Sum* sums, std::ptrdiff_t size, std::ptrdiff_t stride) {
    using lanes [[gnu::vector_size(vector_bytes)]] = Sum;
    constexpr std::ptrdiff_t width = vector_bytes / sizeof(Sum);
    static constexpr struct halves {
        Sum values[2 * width]{};
        constexpr halves() {
            for (std::ptrdiff_t i = width; i < 2 * width; ++i)
                values[i] = static_cast<Sum>(-1);
        }
    } off_then_on;
    for (std::ptrdiff_t x = 0; x < stride; x += width) {
        // The last vector ends with the row, and leaves alone the columns that are already summed.
        const std::ptrdiff_t overlap = x + width > stride ? x + width - stride : 0;
        const auto fresh = load<lanes>(off_then_on.values + width - overlap);
        lanes total{};
        for (std::ptrdiff_t at = x - overlap; at < size; at += stride) {
            const auto row = load<lanes>(sums + at);
            store(sums + at, total + row);
            total += row & fresh;
        }
    }
}

template <typename Sum>
void sum_down_columns(Sum* sums, std::ptrdiff_t size, std::ptrdiff_t stride) {
    if (const std::size_t row_bytes = stride * sizeof(Sum); row_bytes >= vector_bytes && row_bytes < 200) {
        sum_down_narrow_columns(sums, size, stride);
        return;
    }
    std::ptrdiff_t at = 0;
    for (; stride >= run && at + run <= size; at += run)
        add_run(sums + at, sums + at - stride);
    for (; at < size; ++at)
        sums[at] += sums[at - stride];
}

/// Weights are all or nothing: with a test for each stretch, GCC loads ahead of it and runs out of registers.
template <bool weighted, typename Sum>
void add_stretches(Sum* __restrict counts, const Sum* sums, const wide_rule& wide, std::ptrdiff_t stride) {
    // Spelt out, or GCC would swap the two loops and give up on vectors.
    using lanes [[gnu::vector_size(vector_bytes)]] = Sum;
    for (const column_stretch* part = wide.stretches; part != wide.stretches + wide.stretch_count; ++part) {
        const Sum* last = sums + part->dx + part->bottom * stride;
        const Sum* before_first = sums + part->dx + (part->top - 1) * stride;
        const auto weight = static_cast<Sum>(weighted ? part->weight : 1);
        for (std::size_t i = 0; i < chunk; i += vector_bytes / sizeof(Sum))
            store(counts + i,
                  load<lanes>(counts + i) + (load<lanes>(last + i) - load<lanes>(before_first + i)) * weight);
    }
}

/// Sets the mask of each count that lies in one of the intervals.
template <typename Sum>
void mark_counts(std::uint8_t* __restrict masks, const Sum* __restrict counts,
                 const count_interval* intervals, std::size_t size) {
    for (const count_interval* one = intervals; one != intervals + size; ++one) {
        const auto first = static_cast<Sum>(one->first);
        const auto span = static_cast<Sum>(one->span);
        // The vectors of bytes are spelt out, or Clang would compare them as 32-bit numbers.
        if constexpr (sizeof(Sum) == 1)
            for (std::size_t i = 0; i < chunk; i += vector_bytes)
                store(masks + i, load<bytes>(masks + i) | bytes(load<bytes>(counts + i) - first <= span));
        else
            for (std::size_t i = 0; i < chunk; ++i)
                masks[i] = static_cast<Sum>(counts[i] - first) <= span ? 0xff : masks[i];
    }
}

/// Births and deaths for each place in a run.
struct run_tally {
    static constexpr std::size_t most_chunks = 255 / (chunk / run);

    bytes births[run / vector_bytes];
    bytes deaths[run / vector_bytes];
};

/// The vectors are spelt out, as GCC finds them by itself only for AVX-512.
[[gnu::always_inline]] inline void decide(const std::uint8_t* cells, const std::uint8_t* keep,
                                          std::uint8_t* out, const std::uint8_t* births,
                                          const std::uint8_t* survivals, std::uint8_t last_state,
                                          run_tally& made) {
    for (std::ptrdiff_t i = 0; i < run; i += vector_bytes) {
        const auto kept = load<bytes>(keep + i);
        const bytes old = load<bytes>(cells + i) & kept;
        const auto dead = bytes(old == 0);
        const bytes born = dead & load<bytes>(births + i) & kept;
        const bytes stays = dead | (bytes(old == 1) & load<bytes>(survivals + i));
        const bytes dies = bytes(old >= last_state) & ~stays;
        // Subtracting a mask adds 1.
        store(out + i, (old + 1 + stays - born) & ~dies);
        made.births[i / vector_bytes] -= born;
        made.deaths[i / vector_bytes] -= dies;
    }
}

template <typename Sum>
changes run_with(const byte_view view, const wide_rule wide, void* scratch) {
    const std::ptrdiff_t stride = view.stride;
    const std::ptrdiff_t margin = wide.range * (stride + 1);
    const std::ptrdiff_t size = static_cast<std::ptrdiff_t>(view.size) + 2 * margin;
    Sum* sums = new (scratch) Sum[stride + size + run];
    std::memset(sums, 0, stride * sizeof(Sum));
    sums += stride;
    if (wide.worth == nullptr)
        sum_along_rows(sums, view.cells - margin, size, wide.square ? 2 * wide.range + 1 : 1);
    else
        for (std::ptrdiff_t i = 0; i < size; ++i)
            sums[i] = wide.worth[view.cells[i - margin]];
    sum_down_columns(sums, size, stride);
    sums += margin;

    bool weighted = false;
    for (std::size_t i = 0; i < wide.stretch_count; ++i)
        weighted = weighted || wide.stretches[i].weight != 1;
    changes all{};
    for (std::size_t at = 0; at < view.size;) {
        run_tally made{};
        for (std::size_t chunks = 0; chunks < run_tally::most_chunks && at < view.size; ++chunks) {
            Sum counts[chunk] = {};
            if (weighted)
                add_stretches<true>(counts, sums + at, wide, stride);
            else
                add_stretches<false>(counts, sums + at, wide, stride);
            alignas(64) std::uint8_t births[chunk] = {};
            alignas(64) std::uint8_t survivals[chunk] = {};
            mark_counts(births, counts, wide.intervals, wide.births);
            mark_counts(survivals, counts, wide.intervals + wide.births, wide.survivals);
            for (std::size_t part = 0; part < chunk; part += run, at += run)
                decide(view.cells + at, view.keep + at, view.out + at, births + part, survivals + part,
                       wide.states - 1, made);
        }
        for (std::ptrdiff_t i = 0; i < run / vector_bytes; ++i) {
            all.births += sum_of_lanes(sum_of_bytes(words(made.births[i])));
            all.deaths += sum_of_lanes(sum_of_bytes(words(made.deaths[i])));
        }
    }
    return all;
}

} // namespace

changes run_wide(const byte_view& view, const wide_rule& wide, std::uint32_t* sums) {
    if (wide.spread <= 0xff)
        return run_with<std::uint8_t>(view, wide, sums);
    return wide.spread <= 0xffff ? run_with<std::uint16_t>(view, wide, sums)
                                 : run_with<std::uint32_t>(view, wide, sums);
}

} // namespace calclife::simd::CALCLIFE_ISA
