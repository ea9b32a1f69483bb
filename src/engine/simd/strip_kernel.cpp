// The kernel of the strip field. See `strip_cells` for the layout.
//
// A row has enough copied bits for two generations, so a band reads only its own strip, and changes are
// looked for and passed on only every second generation. Every band takes the same path, with no branch.

#include "engine/simd/count_logic.hpp"

#if !defined(__AVX512F__)

namespace calclife::simd::CALCLIFE_ISA {

namespace {

using strip_rows = std::uint32_t __attribute__((vector_size(vector_bytes)));
constexpr int vector_rows = vector_bytes / sizeof(std::uint32_t);

/// Shifting whole words spoils only the outermost bit of each row.
template <typename Logic>
words successors(const std::uint32_t* rows, Logic& rule) {
    const triple column{load<words>(rows - 1), load<words>(rows), load<words>(rows + 1)};
    const two_bits sum = column.sum();
    return rule({sum.ones << 1, sum.twos << 1}, {column.centre, column.beside(), sum},
                {sum.ones >> 1, sum.twos >> 1});
}

/// For each choice of a band's four pairs of rows: which of the band above, itself and the one below see
/// them.
constexpr std::uint64_t seeing_pairs[16] = {0, 3, 2, 3, 2, 3, 2, 3, 6, 7, 6, 7, 6, 7, 6, 7};

template <typename Logic>
bool strips_to_odd(strip_cells& strip_field, Logic rule) {
    constexpr std::uint64_t top_and_bottom = 1ULL << 63U | 1U;
    constexpr std::uint64_t left_and_right = 1ULL << (strip_cells::strips - 1) | 1U;
    std::uint64_t strips = 0;
    words bands{};
    for (int strip = 0; strip < strip_cells::strips; strip += word_lanes) {
        const auto awake = load<words>(strip_field.awake + strip);
        store(strip_field.used + strip, load<words>(strip_field.used + strip) | awake);
        strips |= busy_lanes(awake) << strip;
        bands |= awake;
    }
    if (((strips & left_and_right) | busy_lanes(bands & top_and_bottom)) != 0)
        return false;

    std::uint16_t* due = strip_field.due;
    while (strips != 0) {
        const unsigned strip = __builtin_ctzll(strips);
        const std::uint64_t awake = strip_field.awake[strip];
        const unsigned first = strip * strip_cells::pitch + __builtin_ctzll(awake) * strip_cells::band_rows;
        strip_field.awake[strip] = awake & (awake - 1);
        strips &= strips - static_cast<unsigned>(strip_field.awake[strip] == 0);
        *due++ = first;
        for (int part = 0; part < strip_cells::band_rows; part += vector_rows)
            store(strip_field.rows[1] + first + part, successors(strip_field.rows[0] + first + part, rule));
    }
    strip_field.due_count = due - strip_field.due;
    return true;
}

template <typename Logic>
std::int64_t strips_to_even(strip_cells& strip_field, Logic rule) {
    words gain{};
    for (const std::uint16_t *due = strip_field.due, *end = due + strip_field.due_count; due != end; ++due) {
        const std::size_t first = *due;
        std::uint64_t* const awake = strip_field.awake + first / strip_cells::pitch;
        const std::size_t band_above = first % strip_cells::pitch / strip_cells::band_rows - 1;
        bit_balance alive;
        for (int part = 0; part < strip_cells::band_rows; part += vector_rows) {
            std::uint32_t* const even = strip_field.rows[0] + first + part;
            const auto old = load<words>(even);
            const auto flips = strip_rows(successors(strip_field.rows[1] + first + part, rule) ^ old) &
                               strip_cells::own_bits;
            alive.add(words(flips) & ~old, words(flips) & old);
            const auto flip = [&](std::ptrdiff_t side, strip_rows bits) {
                store(even + side * strip_cells::pitch,
                      load<strip_rows>(even + side * strip_cells::pitch) ^ bits);
                awake[side] |= seeing_pairs[busy_lanes(words(bits)) << part / 2] << band_above;
            };
            flip(0, flips);
            flip(-1, flips << strip_cells::strip_width);
            flip(1, flips >> strip_cells::strip_width);
        }
        gain += alive.net();
    }
    return static_cast<std::int64_t>(add_lanes(gain));
}

} // namespace

[[gnu::flatten]] bool step_strips_to_odd(strip_cells& strip_field, const circuit* logic) {
    return with_counting_logic(logic, [&](auto make) { return strips_to_odd(strip_field, make()); });
}

[[gnu::flatten]] std::int64_t step_strips_to_even(strip_cells& strip_field, const circuit* logic) {
    return with_counting_logic(logic, [&](auto make) { return strips_to_even(strip_field, make()); });
}

} // namespace calclife::simd::CALCLIFE_ISA

#endif
