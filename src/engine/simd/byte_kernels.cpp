// Many-state counting rules, one byte a cell.
//
// A first pass flags the cells that count. The second adds up the flags around each cell and applies
// the rule as a list of boxes in the plane of (state, count). Each box is two range tests and a blend,
// so any table runs here whatever its number of states, at a cost that grows with its rows.

#include "engine/simd/bit_logic.hpp"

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

bytes look_up(const std::uint8_t (&table)[16], bytes counts) {
#if defined(__AVX512BW__)
    return bytes(
        _mm512_shuffle_epi8(_mm512_maskz_broadcast_i32x4(0xffff, load<__m128i>(table)), __m512i(counts)));
#elif defined(__AVX2__)
    return bytes(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load<__m128i>(table)), __m256i(counts)));
#else
    bytes found{};
    for (std::uint8_t count = 0; count <= 8; ++count)
        found = counts == count ? table[count] : found;
    return found;
#endif
}

/// Clears the bytes of `tied` whose cells lose their draw.
[[gnu::noinline]] bytes settle_ties(const draw& lot, std::size_t at, bytes counts, bytes tied) {
    const auto eights = words(tied);
    for (std::uint64_t lanes = busy_lanes(eights); lanes != 0; lanes &= lanes - 1) {
        const int lane = __builtin_ctzll(lanes);
        for (std::uint64_t left = eights[lane] & 0x0101010101010101ULL; left != 0; left &= left - 1)
            if (const int i = 8 * lane + __builtin_ctzll(left) / 8; !lot.wins(lot.context, at + i, counts[i]))
                tied[i] = 0;
    }
    return tied;
}

/// Applies a box to the cells that it matches and that win its draw.
[[gnu::always_inline]] inline void apply_by_lot(const box& row, std::size_t at, const bytes (&old)[batch],
                                                const bytes (&counts)[batch], bytes (&next)[batch]) {
    const draw& lot = *row.lot;
#pragma GCC unroll 4
    for (int i = 0; i < batch; ++i) {
        const auto top = load<bytes>(lot.top_bytes + at + i * vector_bytes);
        const bytes first_counts = counts[i] % second_count;
        const bytes bar = look_up(lot.bars, first_counts);
        const auto matched = bytes(within(old[i], row.states) & within(counts[i], row.counts));
        bytes won = top < bar ? matched : 0;
        if (const bytes tied = top == bar ? matched : 0; busy_lanes(words(tied)) != 0)
            won |= settle_ties(lot, at + i * vector_bytes, first_counts, tied);
        next[i] = won != 0 ? (old[i] & row.old_mask) + row.add : next[i];
    }
}

/// The low bits of a word, as 0 or 0xFF each.
bytes one_byte_a_bit(std::uint64_t bits) {
#if defined(__AVX512BW__)
    return bytes(_mm512_movm_epi8(bits));
#else
    words copies{};
    for (int lane = 0; lane < word_lanes; ++lane)
        copies[lane] = (bits >> 8 * lane & 0xffU) * 0x0101010101010101ULL;
    return bytes(bytes(copies & 0x8040201008040201ULL) != 0);
#endif
}

} // namespace

void draw_line(std::uint8_t* out, std::size_t size, std::int64_t first, std::int64_t line,
               std::uint64_t key) {
    constexpr std::size_t cells_at_once = 8 * vector_bytes;
    const std::size_t early = first & (draw_block - 1);
    half_words blocks = load<half_words>(lane_numbers) + static_cast<std::uint32_t>(first >> 5);
    for (std::size_t at = 0; at < early + size; at += cells_at_once, blocks += cells_at_once / draw_block) {
        auto source = start_digits(blocks, half_words{} + static_cast<std::uint32_t>(line), key);
        // The spare vector lets a whole word be read from the last bytes.
        half_words digits[8 + 1] = {};
        for (int digit = 0; digit < 8; ++digit)
            digits[digit] = next_digit(source);
        for (std::size_t cell = 0; cell < cells_at_once && at + cell < early + size; cell += vector_bytes) {
            bytes top{};
#pragma GCC unroll 8
            for (int digit = 0; digit < 8; ++digit)
                top += top - one_byte_a_bit(
                                 load<std::uint64_t>(reinterpret_cast<char*>(&digits[digit]) + cell / 8));
            store(out + at + cell, top);
        }
    }
    if (early != 0)
        std::memmove(out, out + early, size);
}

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
            const box& row = boxes[k];
            if (k == 0 || row.counter != boxes[k - 1].counter)
                count_neighbours(counters[row.counter], at, run.stride, counts);
            if (row.lot != nullptr) {
                apply_by_lot(row, at, old, counts, next);
                continue;
            }
            for (int i = 0; i < batch; ++i) {
                const bytes if_counted =
                    within(counts[i], row.counts) ? (old[i] & row.old_mask) + row.add : next[i];
                next[i] = within(old[i], row.states) ? if_counted : next[i];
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
