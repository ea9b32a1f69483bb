// Larger than Life and HROT on tiles of bits, for two states and counts that fit in a byte.
//
// Each row of bits is spread over bytes, with a margin from the tiles on either side, and added to a running
// sum down the columns. As in wide_kernel.cpp, a stretch of a column is then one subtraction. The tests of
// the counts come back as bits, so that the rest takes a few operations for a whole row.

#include "engine/simd/bit_logic.hpp"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace calclife::simd::CALCLIFE_ISA {

namespace {

constexpr int row_vectors = tile_side / vector_bytes;
constexpr int padded_row_vectors = (tile_side + 2 * widest_on_bits + vector_bytes - 1) / vector_bytes;
constexpr std::ptrdiff_t sums_pitch = std::ptrdiff_t{padded_row_vectors} * vector_bytes;
/// Rows that are counted together, to pay for decoding the rule.
constexpr int rows_together = vector_bytes == 16 ? 2 : 4;

/// Adds 1 to each byte whose bit is set.
bytes add_bits(bytes sums, std::uint64_t bits) {
#if defined(__AVX512BW__)
    return bytes(_mm512_mask_sub_epi8(__m512i(sums), bits, __m512i(sums), __m512i(~bytes{})));
#else
    constexpr std::uint64_t each_byte = 0x0101010101010101ULL;
#if defined(__AVX2__)
    const words copies = words(_mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)),
                                                   __m256i(words{0, 1, 2, 3} * each_byte)));
#else
    const words copies{(bits & 0xffU) * each_byte, (bits >> 8U & 0xffU) * each_byte};
#endif
    const auto own_bit = bytes(words{} + 0x8040201008040201ULL);
    return sums - bytes((bytes(copies) & own_bit) == own_bit);
#endif
}

/// A bit for each byte that is no greater than its limit.
std::uint64_t bits_at_most(bytes values, bytes limits) {
#if defined(__AVX512BW__)
    return _mm512_cmple_epu8_mask(__m512i(values), __m512i(limits));
#elif defined(__AVX2__)
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(__m256i(values <= limits)));
#elif defined(__SSE2__)
    return static_cast<std::uint32_t>(_mm_movemask_epi8(__m128i(values <= limits)));
#else
    const words bits = sum_of_bytes(words(values <= limits) & 0x8040201008040201ULL);
    return bits[0] | bits[1] << 8U;
#endif
}

/// Row i of `sums` becomes the sum of the `i` rows from `top` down, which may be those of the tiles around.
void sum_rows_of_bits(std::uint8_t* __restrict sums, const tile_part& part, int top, int bottom) {
    bytes totals[padded_row_vectors] = {};
    std::memset(sums, 0, sums_pitch);
    for (int y = top; y < bottom;) {
        const int line = (y + tile_side) / tile_side;
        const std::uint8_t* const* tiles = part.around + std::ptrdiff_t{3} * line;
        const std::uint8_t* const west = tiles[0] + part.from;
        const std::uint8_t* const middle = tiles[1] + part.from;
        const std::uint8_t* const east = tiles[2] + part.from;
        for (const int end = line * tile_side < bottom ? line * tile_side : bottom; y < end; ++y) {
            const std::size_t at = (y & (tile_side - 1)) * sizeof(std::uint64_t);
            const auto own = load<std::uint64_t>(middle + at);
            const std::uint64_t padded[] = {
                load<std::uint64_t>(west + at) >> (tile_side - widest_on_bits) | own << widest_on_bits,
                own >> (tile_side - widest_on_bits) | load<std::uint64_t>(east + at) << widest_on_bits};
            sums += sums_pitch;
#pragma GCC unroll 6
            for (std::ptrdiff_t i = 0; i < padded_row_vectors; ++i) {
                totals[i] = add_bits(totals[i], padded[i / row_vectors] >> i % row_vectors * vector_bytes);
                store(sums + i * vector_bytes, totals[i]);
            }
        }
    }
}

/// The counts of `rows_together` rows.
struct row_counts {
    static constexpr int size = rows_together * row_vectors;

    static constexpr std::ptrdiff_t offset(std::ptrdiff_t i) {
        return i / row_vectors * sums_pitch + i % row_vectors * vector_bytes;
    }

    /// `columns` are the sums down the square's own height.
    [[gnu::always_inline]] void add_square(const std::uint8_t* columns, int range) {
        for (int dx = -range; dx <= range; ++dx)
#pragma GCC unroll 8
            for (int i = 0; i < size; ++i)
                vectors[i] += load<bytes>(columns + dx + offset(i));
    }

    /// `sums` include the first of the rows.
    template <bool weighted>
    [[gnu::always_inline]] void add_stretches(const std::uint8_t* sums, const wide_rule& wide) {
        for (const column_stretch* one = wide.stretches; one != wide.stretches + wide.stretch_count; ++one) {
            const std::uint8_t* last = sums + one->dx + one->bottom * sums_pitch;
            const std::uint8_t* before_first = sums + one->dx + (one->top - 1) * sums_pitch;
            const auto weight = static_cast<std::uint8_t>(weighted ? one->weight : 1);
#pragma GCC unroll 8
            for (int i = 0; i < size; ++i)
                vectors[i] +=
                    (load<bytes>(last + offset(i)) - load<bytes>(before_first + offset(i))) * weight;
        }
    }

    /// Sets the bit of each count that lies in one of the intervals.
    [[gnu::always_inline]] void mark(std::uint64_t (&rows)[rows_together], const count_interval* intervals,
                                     std::size_t count) const {
        for (const count_interval* one = intervals; one != intervals + count; ++one) {
            const auto first = static_cast<std::uint8_t>(one->first);
            const bytes span = bytes{} + static_cast<std::uint8_t>(one->span);
#pragma GCC unroll 8
            for (int i = 0; i < size; ++i)
                rows[i / row_vectors] |= bits_at_most(vectors[i] - first, span)
                                         << i % row_vectors * vector_bytes;
        }
    }

    bytes vectors[size];
};

} // namespace

changes step_wide_rows(const tile_part& part, const wide_rule& wide, std::uint64_t* changed) {
    const int range = wide.range;
    const int height = (part.bottom - part.top + rows_together - 1) / rows_together * rows_together;
    const int top = part.top + height < tile_side ? part.top : tile_side - height;
    alignas(64) std::uint8_t sums[(1 + tile_side + 2 * widest_on_bits) * sums_pitch];
    sum_rows_of_bits(sums, part, top - range, top + height + range);
    if (wide.square)
        for (std::ptrdiff_t at = 0; at < height * sums_pitch; at += vector_bytes)
            store(sums + at, load<bytes>(sums + at + (2 * range + 1) * sums_pitch) - load<bytes>(sums + at));
    bool weighted = false;
    for (std::size_t i = 0; i < wide.stretch_count; ++i)
        weighted = weighted || wide.stretches[i].weight != 1;

    const std::uint8_t* const present = part.around[centre_wire] + part.from;
    std::uint8_t* const out = part.around[centre_wire] + part.to;
    std::int64_t more_alive = 0;
    std::int64_t more_surviving = 0;
    for (int first = 0; first < height; first += rows_together) {
        const std::uint8_t* own_sums = sums + first * sums_pitch + widest_on_bits;
        row_counts counts{};
        if (wide.square)
            counts.add_square(own_sums, range);
        else if (weighted)
            counts.add_stretches<true>(own_sums + (range + 1) * sums_pitch, wide);
        else
            counts.add_stretches<false>(own_sums + (range + 1) * sums_pitch, wide);
        std::uint64_t births[rows_together] = {};
        std::uint64_t survivals[rows_together] = {};
        counts.mark(births, wide.intervals, wide.births);
        counts.mark(survivals, wide.intervals + wide.births, wide.survivals);
#pragma GCC unroll 4
        for (int i = 0; i < rows_together; ++i) {
            const std::size_t y = top + first + i;
            const auto alive = load<std::uint64_t>(present + y * sizeof(std::uint64_t));
            const auto old = load<std::uint64_t>(out + y * sizeof(std::uint64_t));
            const std::uint64_t next = (alive & survivals[i]) | (~alive & births[i]);
            store(out + y * sizeof next, next);
            changed[y / band_rows] |= next ^ old;
            more_alive += __builtin_popcountll(next) - __builtin_popcountll(old);
            more_surviving += __builtin_popcountll(next & alive) - __builtin_popcountll(old & alive);
        }
    }
    return {more_alive - more_surviving, -more_surviving};
}

} // namespace calclife::simd::CALCLIFE_ISA
