#pragma once

// What the two-state kernels share.
//
// They all keep one cell in each bit, so that one instruction works on hundreds of cells. Each kernel first
// lines up nine vectors in which the same bit holds a cell and its eight neighbours. It then counts the way
// a circuit does, with each binary digit of the count in a vector of its own. For three neighbours:
//
//     west     0 1 1 0 1 ...
//     north    0 0 1 1 1 ...
//     east     0 0 0 1 1 ...
//              -------------
//     ones     0 1 0 0 1 ...     west ^ north ^ east
//     twos     0 0 1 1 1 ...     set where at least two of them are
//
// A few such adders give Conway's rule, and some more gates give any rule that only counts (see
// count_logic.hpp). Any other rule is compiled into a circuit of the same kind, or is looked up in a table of
// all 512 blocks (see block_table.hpp). The kernels differ only in how they line up the neighbours.

#include "engine/simd/isa.hpp"

#include <utility>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace calclife::simd::CALCLIFE_ISA {

template <int first, typename Vector, std::size_t... lane>
Vector pick_lanes(Vector low, Vector high, std::index_sequence<lane...> /*lanes*/) {
    return __builtin_shufflevector(low, high, (first + lane)...);
}

/// The lanes of `low` from `first` on, followed by those of `high`.
template <int first, typename Vector>
Vector slide(Vector low, Vector high) {
#if defined(__AVX512F__)
    return Vector(_mm512_maskz_alignr_epi32(0xffff, __m512i(high), __m512i(low), first * sizeof low[0] / 4));
#else
    return pick_lanes<first>(low, high, std::make_index_sequence<sizeof low / sizeof low[0]>());
#endif
}

template <int distance = word_lanes / 2, typename Operation>
std::uint64_t fold_lanes(words value, Operation join) {
    if constexpr (distance == 0)
        return value[0];
    else
        return fold_lanes<distance / 2>(join(value, slide<distance>(value, value)), join);
}

inline std::uint64_t add_lanes(words value) {
    return fold_lanes(value, [](words a, words b) { return a + b; });
}

/// A bit for each lane that is not 0.
inline std::uint64_t busy_lanes(words value) {
#if defined(__AVX512F__)
    return _mm512_test_epi64_mask(__m512i(value), __m512i(value));
#elif defined(__AVX2__)
    return _mm256_movemask_pd(__m256d(value == 0)) ^ 0xfU;
#else
    return (value[0] != 0 ? 1U : 0U) | (value[1] != 0 ? 2U : 0U);
#endif
}

inline bool any_top_bit(words value) {
#if defined(__AVX2__) && !defined(__AVX512F__)
    return _mm256_movemask_pd(__m256d(value)) != 0;
#else
    return busy_lanes(value >> 63) != 0;
#endif
}

/// Takes `high` where `select` is set, and `low` elsewhere.
inline words choose(words select, words low, words high) {
#if defined(__AVX512F__)
    return words(_mm512_ternarylogic_epi64(__m512i(low), __m512i(select), __m512i(high), 0xb8));
#else
    return low ^ (select & (low ^ high));
#endif
}

/// A number from 0 to 3 for each cell.
struct two_bits {
    words ones;
    words twos;
};

inline two_bits add(words a, words b, words c) {
#if defined(__AVX512F__)
    constexpr int parity = 0x96;
    constexpr int majority = 0xe8;
    return {words(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), parity)),
            words(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), majority))};
#else
    return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
#endif
}

/// Each cell of some rows, with its west and east neighbours.
struct triple {
    words west;
    words centre;
    words east;

    two_bits beside() const { return {west ^ east, west & east}; }
    two_bits sum() const { return add(west, east, centre); }
};

/// Conway's rule, for cells whose eight neighbours have been added up in three groups.
inline words conway_of(words centre, two_bits a, two_bits b, two_bits c) {
    const two_bits ones = add(a.ones, b.ones, c.ones);
    const two_bits twos = add(a.twos, b.twos, c.twos);
    const words two_or_three = (ones.twos ^ twos.ones) & ~twos.twos;
    return two_or_three & (ones.ones | centre);
}

/// The values on the wires of a circuit, for `batch` vectors of cells at once to pay for decoding a gate.
template <int batch>
struct wiring {
    wiring() {
        for (int i = 0; i < batch; ++i) {
            wires[wire_false][i] = words{};
            wires[wire_true][i] = ~words{};
        }
    }

    /// Sets the wires of one line of the block, for one vector of the batch.
    void connect(int line, int index, const triple& cells) {
        wires[3 * line][index] = cells.west;
        wires[3 * line + 1][index] = cells.centre;
        wires[3 * line + 2][index] = cells.east;
    }

    /// The caller has set the wires of the nine places.
    const words* run(const circuit& logic) {
        for (int g = 0; g < logic.size; ++g) {
            const gate mux = logic.gates[g];
            for (int i = 0; i < batch; ++i)
                wires[first_gate_wire + g][i] =
                    choose(wires[mux.select][i], wires[mux.low][i], wires[mux.high][i]);
        }
        return wires[logic.output];
    }

    words wires[first_gate_wire + max_gates][batch];
};

constexpr std::uint64_t low_nibbles = 0x0f0f0f0f0f0f0f0fULL;
#if defined(__AVX2__) && !defined(__AVX512VPOPCNTDQ__)
/// For a byte shuffle: how many bits each number from 0 to 15 has.
constexpr words nibble_counts{0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201};
#endif

/// Counts set bits, for each lane.
class bit_counter {
public:
    /// How many vectors it can take: more than a tile has.
    static constexpr int capacity = vector_bytes == 16 ? 63 : 31;

#if defined(__AVX512VPOPCNTDQ__)
    void add(words bits) {
        sums_ += words(_mm512_popcnt_epi64(__m512i(bits)));
    }
    words lanes() const {
        return sums_;
    }
#elif defined(__AVX2__)
    void add(words bits) {
        sums_ += words(_mm256_shuffle_epi8(__m256i(nibble_counts), __m256i(bits & low_nibbles))) +
                 words(_mm256_shuffle_epi8(__m256i(nibble_counts), __m256i(bits >> 4 & low_nibbles)));
    }
    words lanes() const {
        return words(_mm256_sad_epu8(__m256i(sums_), __m256i{}));
    }
#else
    void add(words bits) {
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        sums_ += bits & low_nibbles;
        high_sums_ += bits >> 4 & low_nibbles;
    }
    words lanes() const {
        return sum_of_bytes(sums_) + sum_of_bytes(high_sums_);
    }
#endif

private:
    words sums_{};
    [[maybe_unused]] words high_sums_{};
};

/// By how many bits some rows exceed others, for each lane.
class bit_balance {
public:
#if defined(__AVX2__) && !defined(__AVX512VPOPCNTDQ__)
    // One sum leaves more registers to the rule than two counters would.
    void add(words more, words fewer) {
        net_ += count(more) - count(fewer);
    }
    words net() const {
        return net_;
    }

private:
    /// The distance from 4 less one nibble's count to 4 plus the other's is the count of their byte.
    static words count(words bits) {
        constexpr std::uint64_t fours = 0x0404040404040404ULL;
        const auto pick = [](words table, words at) {
            return _mm256_shuffle_epi8(__m256i(table), __m256i(at & low_nibbles));
        };
        return words(
            _mm256_sad_epu8(pick(fours + nibble_counts, bits), pick(fours - nibble_counts, bits >> 4)));
    }

    words net_{};
#else
    void add(words more, words fewer) {
        more_.add(more);
        fewer_.add(fewer);
    }
    words net() const {
        return more_.lanes() - fewer_.lanes();
    }

private:
    bit_counter more_;
    bit_counter fewer_;
#endif
};

} // namespace calclife::simd::CALCLIFE_ISA
