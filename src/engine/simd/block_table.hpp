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
    explicit nibbles(const triple& row)
        : row_(row), packed_{pack<0>(row), pack<1>(row), pack<2>(row), pack<3>(row)} {}

    const triple& row() const { return row_; }
    /// The top bit of each nibble is 0.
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

    triple row_;
    words packed_[4];
};

class block_table {
public:
    /// Smaller circuits are quicker to run than the table.
    static constexpr int cost_in_gates = vector_bytes == 64 ? 0 : 24;

    explicit block_table(const circuit& logic) { std::memcpy(answers_, logic.answers, sizeof answers_); }

    /// `Row` is `flanks` or `nibbles`.
    template <int bit = 7, typename Row>
    words look_up(const Row& above, const Row& middle, const Row& below) const {
        if constexpr (bit < 0)
            return words{};
        else
            return pass<bit>(look_up<bit - 1>(above, middle, below), above, middle, below);
    }

private:
    static constexpr int vectors = 64 / vector_bytes;
    static constexpr std::uint64_t each_byte = 0x0101010101010101ULL;
    static constexpr std::uint64_t low_three = 7 * each_byte;
    static constexpr std::uint64_t powers_of_two = 0x8040201008040201ULL;

    /// The byte of the table, in the low six bits.
    template <int bit, typename Row>
    static words index_of(const Row& above, const Row& below) {
        return (above.template window<bit, 0>() & low_three) | (below.template window<bit, 3>() & ~low_three);
    }

#if defined(__AVX512VBMI__)
    /// Adds the cell at `bit` of each byte to those `found`.
    template <int bit, typename Row>
    words pass(words found, const Row& above, const Row& middle, const Row& below) const {
        const auto pick = [](words table, words at) {
            return _mm512_maskz_permutexvar_epi8(~0ULL, __m512i(at), __m512i(table));
        };
        const __mmask64 set =
            _mm512_test_epi8_mask(pick(answers_[0], index_of<bit>(above, below)),
                                  pick(words{} + powers_of_two, middle.template window<bit, 0>()));
        return found | words(_mm512_maskz_mov_epi8(set, __m512i(words{} + (each_byte << bit))));
    }
#else
    template <int bit>
    words pass(words found, const flanks& above, const flanks& middle, const flanks& below) const {
        const words index = index_of<bit>(above, below);
        return push_answer(found, index, index << 3, index << 2, middle.window<bit, 0>() & low_three);
    }

    template <int bit>
    words pass(words found, const nibbles& above, const nibbles& middle, const nibbles& below) const {
        constexpr int in_nibble = bit % 4;
        const words indices =
            above.window<in_nibble, 0>() | (moved<in_nibble, 3>(below.row().west) & 0x88 * each_byte);
        return push_answer(found, indices >> (bit - in_nibble), below.row().centre << (7 - bit),
                           below.row().east << (7 - bit), middle.window<bit, 0>());
    }

    /// Shifts each byte of `found` down, and puts the table's answer on top. The index of the table's byte is
    /// the low four bits of `index`, then the top bits of `fifth` and `sixth`. That of its bit is the low
    /// nibble of `middle`, whose top bit is 0.
    words push_answer(words found, words index, words fifth, words sixth, words middle) const {
        const auto quarter = [&](int which) {
            const auto part =
                load<__m128i>(reinterpret_cast<const char*>(answers_) + which * sizeof(__m128i));
            return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(part), __m256i(index & 15 * each_byte));
        };
        const auto half = [&](int which) {
            return _mm256_blendv_epi8(quarter(2 * which), quarter(2 * which + 1), __m256i(fifth));
        };
        const auto eight = bytes(_mm256_blendv_epi8(half(0), half(1), __m256i(sixth)));
        const auto wanted = bytes(_mm256_shuffle_epi8(__m256i(words{} + powers_of_two), __m256i(middle)));
        return words(_mm256_avg_epu8(__m256i(found), __m256i((eight & wanted) == wanted)));
    }
#endif

    words answers_[vectors];
};

} // namespace calclife::simd::CALCLIFE_ISA

#endif
