#pragma once

// The draws of tables with chances, 32 cells at a time.
//
// A draw is a number of 32 binary digits, and a cell wins if its draw is below its chance. The digits are
// made from the top down, each for all 32 cells at once, with one bit for each cell:
//
//     cell        a b c d
//     digit 1     0 1 0 0 ...     against a chance of 0.01..., b has lost
//     digit 2     0 0 1 1 ...     a has won, and c and d need another digit
//
// Each digit settles half the cells that are left, so a dozen digits serve thousands of cells. The digits
// come from a Feistel network that starts from the cells' place and a key. Saved documents depend on every
// constant.
//
// The functions are static, so that each instruction set has a copy of its own.

#include <cstdint>

namespace calclife::simd {

constexpr int draw_digits = 32;
/// Bit i of a digit belongs to the column `block * draw_block + i`.
constexpr int draw_block = 32;

/// `Lanes` is a 32-bit number, or a vector of them.
template <typename Lanes>
struct digit_source {
    Lanes older;
    Lanes newer;
};

template <typename Lanes>
static Lanes next_digit(digit_source<Lanes>& source) {
    const Lanes mixed = source.newer * 0x9e3779b1U;
    source = {source.newer, source.older ^ mixed ^ mixed >> 15U};
    return source.newer;
}

template <typename Lanes>
static digit_source<Lanes> start_digits(Lanes block, Lanes line, std::uint64_t key) {
    digit_source<Lanes> source{block + static_cast<std::uint32_t>(key),
                               line + static_cast<std::uint32_t>(key >> 32U)};
    // After these rounds, nothing shows that two blocks lie side by side.
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round)
        next_digit(source);
    return source;
}

} // namespace calclife::simd
