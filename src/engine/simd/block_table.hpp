#pragma once

// A two-state rule as its answers to all 512 blocks. They fit in registers, where a byte shuffle looks up
// a cell for each byte of a vector. The three cells above and the three below choose a byte of the table,
// and the three in the middle choose its bit. Eight passes cover the eight cells of each byte, in a time
// that does not depend on the rule. The baseline has no byte shuffle.

#include "engine/simd/bit_logic.hpp"

#if defined(__AVX2__)

namespace calclife::simd::CALCLIFE_ISA {

/// Shifts each word so that bit `from` lands on bit `to`.
template <int from, int to>
words moved(words bits) {
    if constexpr (from >= to)
        return bits >> (from - to);
    else
        return bits << (to - from);
}

/// The west and east neighbours of some rows. Shifting them further gives the cells between.
struct flanks {
    words west;
    words east;

    /// Moves the cell at `bit` of each byte, between its two neighbours, to the three bits from `to` on.
    template <int bit, int to>
    words window() const {
        return moved<(bit < 6 ? bit : bit - 2), to>(bit < 6 ? west : east);
    }
};

/// The same for rows whose neighbours are not shifts of them: each cell is packed between its two.
class nibbles {
public:
    explicit nibbles(const triple& row) : packed_{pack<0>(row), pack<1>(row), pack<2>(row), pack<3>(row)} {}

    template <int bit, int to>
    words window() const {
        return moved<bit / 4 * 4, to>(packed_[bit % 4]);
    }

private:
    /// For the cells at `bit` of each nibble.
    template <int bit>
    static words pack(const triple& row) {
        constexpr std::uint64_t each = 0x1111111111111111ULL;
        return (moved<bit, 0>(row.west) & each) | (moved<bit, 1>(row.centre) & 2 * each) |
               (moved<bit, 2>(row.east) & 4 * each);
    }

    words packed_[4];
};

class block_table {
public:
    /// Smaller circuits are quicker to run than the table.
    static constexpr int cost_in_gates = vector_bytes == 64 ? 0 : 24;

    /// Runs the circuit once, on every block.
    explicit block_table(const circuit& logic) {
        constexpr std::uint64_t in_word[] = {0xff00ff00ff00ff00ULL, 0xffff0000ffff0000ULL,
                                             0xffffffff00000000ULL, 0xaaaaaaaaaaaaaaaaULL,
                                             0xccccccccccccccccULL, 0xf0f0f0f0f0f0f0f0ULL};
        constexpr std::uint64_t all = ~0ULL;
        static constexpr std::uint64_t by_word[3][8] = {{0, all, 0, all, 0, all, 0, all},
                                                        {0, 0, all, all, 0, 0, all, all},
                                                        {0, 0, 0, 0, all, all, all, all}};
        wiring<vectors> board;
        for (int i = 0; i < vectors; ++i)
            for (int place = 0; place < 9; ++place)
                board.wires[place][i] =
                    place < 6 ? words{} + in_word[place] : load<words>(by_word[place - 6] + i * word_lanes);
        std::memcpy(answers_, board.run(logic), sizeof answers_);
    }

    /// `Row` is `flanks` or `nibbles`.
    template <typename Row>
    words look_up(const Row& above, const Row& middle, const Row& below) const {
        return [&]<int... bit>(std::integer_sequence<int, bit...>) {
            return (pass<bit>(above, middle, below) | ...);
        }
        (std::make_integer_sequence<int, 8>());
    }

private:
    static constexpr int vectors = 64 / vector_bytes;
    static constexpr std::uint64_t each_byte = 0x0101010101010101ULL;
    static constexpr std::uint64_t low_three = 7 * each_byte;
    static constexpr std::uint64_t powers_of_two = 0x8040201008040201ULL;

    template <int bit, typename Row>
    words pass(const Row& above, const Row& middle, const Row& below) const {
        const words index =
            (above.template window<bit, 0>() & low_three) | (below.template window<bit, 3>() & ~low_three);
        return answer(index, middle.template window<bit, 0>(), words{} + (each_byte << bit));
    }

    /// Keeps the bytes of `alive` for which the table has a 1, at the low six bits of `index` and the low
    /// three of `middle`.
    words answer(words index, words middle, words alive) const {
#if defined(__AVX512VBMI__)
        const auto pick = [](words table, words at) {
            return _mm512_maskz_permutexvar_epi8(~0ULL, __m512i(at), __m512i(table));
        };
        const __mmask64 set =
            _mm512_test_epi8_mask(pick(answers_[0], index), pick(words{} + powers_of_two, middle));
        return words(_mm512_maskz_mov_epi8(set, __m512i(alive)));
#else
        const auto quarter = [&](int which) {
            const auto part =
                load<__m128i>(reinterpret_cast<const char*>(answers_) + which * sizeof(__m128i));
            return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(part), __m256i(index & 15 * each_byte));
        };
        const auto half = [&](int which) {
            return _mm256_blendv_epi8(quarter(2 * which), quarter(2 * which + 1), __m256i(index << 3));
        };
        const auto eight = bytes(_mm256_blendv_epi8(half(0), half(1), __m256i(index << 2)));
        const auto wanted =
            bytes(_mm256_shuffle_epi8(__m256i(words{} + powers_of_two), __m256i(middle & low_three)));
        return words((eight & wanted) == wanted) & alive;
#endif
    }

    words answers_[vectors];
};

} // namespace calclife::simd::CALCLIFE_ISA

#endif
