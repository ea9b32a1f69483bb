// The kernel of the dish. See `dish_cells` for the layout.
//
// A row has enough copied bits for two generations, so a band reads only its own strip, and changes are
// looked for and passed on only every second generation. Every band takes the same path, with no branch.

#include "engine/simd/bit_logic.hpp"

#if !defined(__AVX512F__)

namespace calclife::simd::CALCLIFE_ISA {

namespace {

using dish_rows = std::uint32_t __attribute__((vector_size(vector_bytes)));
constexpr int vector_rows = vector_bytes / sizeof(std::uint32_t);

/// Shifting whole words spoils only the outermost bit of each row.
words successors(const std::uint32_t* rows) {
    const triple column{load<words>(rows - 1), load<words>(rows), load<words>(rows + 1)};
    const two_bits sum = column.sum();
    return conway_of(column.centre, {sum.ones << 1, sum.twos << 1}, column.beside(),
                     {sum.ones >> 1, sum.twos >> 1});
}

/// For each choice of a band's four pairs of rows: which of the band above, itself and the one below see
/// them.
constexpr std::uint64_t seeing_pairs[16] = {0, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7};

} // namespace

bool step_dish_to_odd(dish_cells& dish) {
    constexpr std::uint64_t top_and_bottom = 1ULL << 63U | 1U;
    constexpr std::uint64_t left_and_right = 1ULL << (dish_cells::strips - 1) | 1U;
    std::uint64_t strips = 0;
    words bands{};
    for (int strip = 0; strip < dish_cells::strips; strip += word_lanes) {
        const auto awake = load<words>(dish.awake + strip);
        store(dish.used + strip, load<words>(dish.used + strip) | awake);
        strips |= busy_lanes(awake) << strip;
        bands |= awake;
    }
    if (((strips & left_and_right) | busy_lanes(bands & top_and_bottom)) != 0)
        return false;

    std::uint16_t* due = dish.due;
    while (strips != 0) {
        const unsigned strip = __builtin_ctzll(strips);
        const std::uint64_t awake = dish.awake[strip];
        const unsigned first = strip * dish_cells::pitch + __builtin_ctzll(awake) * dish_cells::band_rows;
        dish.awake[strip] = awake & (awake - 1);
        strips &= strips - static_cast<unsigned>(dish.awake[strip] == 0);
        *due++ = first;
        for (int part = 0; part < dish_cells::band_rows; part += vector_rows)
            store(dish.rows[1] + first + part, successors(dish.rows[0] + first + part));
    }
    dish.due_count = due - dish.due;
    return true;
}

std::int64_t step_dish_to_even(dish_cells& dish) {
    words gain{};
    for (const std::uint16_t *due = dish.due, *end = due + dish.due_count; due != end; ++due) {
        const std::size_t first = *due;
        std::uint64_t* const awake = dish.awake + first / dish_cells::pitch;
        const std::size_t band_above = first % dish_cells::pitch / dish_cells::band_rows - 1;
        bit_balance alive;
        for (int part = 0; part < dish_cells::band_rows; part += vector_rows) {
            std::uint32_t* const even = dish.rows[0] + first + part;
            const auto old = load<words>(even);
            const auto flips =
                dish_rows(successors(dish.rows[1] + first + part) ^ old) & dish_cells::own_bits;
            alive.add(words(flips) & ~old, words(flips) & old);
            const auto flip = [&](std::ptrdiff_t side, dish_rows bits) {
                store(even + side * dish_cells::pitch,
                      load<dish_rows>(even + side * dish_cells::pitch) ^ bits);
                awake[side] |= seeing_pairs[busy_lanes(words(bits)) << part / 2] << band_above;
            };
            flip(0, flips);
            flip(-1, flips << dish_cells::strip_width);
            flip(1, flips >> dish_cells::strip_width);
        }
        gain += alive.net();
    }
    return static_cast<std::int64_t>(add_lanes(gain));
}

} // namespace calclife::simd::CALCLIFE_ISA

#endif
