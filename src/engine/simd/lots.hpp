#pragma once

// The draws of a `bit_plane_program`. See draws.hpp for how they are made.

#include "engine/simd/bit_logic.hpp"
#include "engine/simd/draws.hpp"

namespace calclife::simd::CALCLIFE_ISA {

/// Those of `cells` for which `a` and `b` agree.
inline words where_equal(words cells, words a, words b) {
#if defined(__AVX512F__)
    return words(_mm512_ternarylogic_epi64(__m512i(cells), __m512i(a), __m512i(b), 0x90));
#else
    return cells & ~(a ^ b);
#endif
}

/// Sets the bits of the cells that win. Each half word of the batch is a block of `draw_block` cells, and
/// `blocks` and `lines` tell where those of its first vector are. Each later vector is one line further down.
template <int batch>
void draw_lot(const bit_plane_program::lot& lot, const words (*wires)[batch], half_words blocks,
              half_words lines, words (&won)[batch]) {
    words open[batch];
    words bars[batch] = {};
    digit_source<half_words> sources[batch]; // NOLINT: all of it is set below.
    const auto any_open = [&] {
        words any{};
#pragma GCC unroll 4
        for (const words cells : open)
            any |= cells;
        return busy_lanes(any) != 0;
    };
    const auto compare = [&](int digit) {
        words bar[batch] = {};
        for (std::uint32_t left = lot.stakes_with_digit[digit]; left != 0; left &= left - 1) {
#pragma GCC unroll 4
            for (int i = 0; i < batch; ++i)
                bar[i] |= wires[lot.stakes[__builtin_ctz(left)]][i];
        }
#pragma GCC unroll 4
        for (int i = 0; i < batch; ++i) {
            // At the first digit that differs, a cell has won if its chance has the 1.
            bars[i] = choose(open[i], bars[i], bar[i]);
            open[i] = where_equal(open[i], bar[i], words(next_digit(sources[i])));
        }
    };
#pragma GCC unroll 4
    for (int i = 0; i < batch; ++i)
        open[i] = wires[lot.entrants][i];
    if (any_open()) {
#pragma GCC unroll 4
        for (int i = 0; i < batch; ++i)
            sources[i] = start_digits(blocks, lines + i, lot.key);
        // Looking sooner would seldom end the loop, and the processor could not foresee when.
        constexpr int nearly_always_needed = 12;
        int digit = 0;
        do {
            compare(digit++);
            compare(digit++);
        } while (digit < lot.digits && (digit < nearly_always_needed || any_open()));
    }
#pragma GCC unroll 4
    for (int i = 0; i < batch; ++i)
        won[i] = bars[i] & ~open[i];
}

} // namespace calclife::simd::CALCLIFE_ISA
