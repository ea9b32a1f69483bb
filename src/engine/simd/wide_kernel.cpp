// Larger than Life.
//
// A running sum over the flat run of cells gives any stretch of a row as one subtraction. A square
// neighbourhood also sums those down the columns, and then costs four reads a cell at any range; other
// shapes cost two reads for each of their rows. The sums may wrap around: only differences are used.

#include "engine/simd/isa.hpp"

namespace calclife::simd::CALCLIFE_ISA {

namespace {

void add_stretch(std::uint32_t* __restrict counts, const std::uint32_t* sums, int reach, std::uint32_t sign) {
    for (std::ptrdiff_t i = 0; i < static_cast<std::ptrdiff_t>(chunk); ++i)
        counts[i] += ((sums[i + reach] - sums[i - reach - 1]) ^ sign) - sign;
}

changes decide(const std::uint8_t* __restrict cells, const std::uint8_t* __restrict keep,
               std::uint8_t* __restrict out, const std::uint32_t* counts, const wide_rule wide) {
    const std::uint32_t own = wide.counts_middle ? 0 : 1;
    const auto last = static_cast<std::uint8_t>(wide.states - 1);
    std::uint16_t births = 0;
    std::uint16_t deaths = 0;
    for (std::size_t i = 0; i < chunk; ++i) {
        const std::uint8_t old = cells[i] & keep[i];
        const std::uint32_t first = old == 0 ? wide.birth_min : wide.survival_min + own;
        const std::uint32_t final = old == 0 ? wide.birth_max : wide.survival_max + own;
        const bool alive = (old <= 1) & (counts[i] >= first) & (counts[i] <= final);
        const std::uint8_t aged = (old == 0) | (old >= last) ? 0 : old + 1;
        const std::uint8_t next = (alive ? 1 : aged) & keep[i];
        out[i] = next;
        births += (old == 0) & (next != 0);
        deaths += (old != 0) & (next == 0);
    }
    return {births, deaths};
}

} // namespace

changes run_wide(const byte_view& view, const wide_rule& wide, std::uint32_t* sums) {
    const std::ptrdiff_t stride = view.stride;
    const std::ptrdiff_t margin = wide.range * (stride + 1);
    const std::ptrdiff_t end = static_cast<std::ptrdiff_t>(view.size) + margin;
    std::memset(sums, 0, (stride + 1) * sizeof *sums);
    sums += stride + 1 + margin;
    std::uint32_t running = 0;
    for (std::ptrdiff_t i = -margin; i < end; ++i)
        sums[i] = running += view.cells[i] == 1;
    if (wide.square)
        for (std::ptrdiff_t i = -margin; i < end; ++i)
            sums[i] += sums[i - stride];

    changes all{};
    for (std::size_t at = 0; at < view.size; at += chunk) {
        std::uint32_t counts[chunk] = {};
        if (wide.square) {
            add_stretch(counts, sums + at + wide.range * stride, wide.range, 0);
            add_stretch(counts, sums + at - (wide.range + 1) * stride, wide.range, ~0U);
        } else {
            for (int dy = -wide.range; dy <= wide.range; ++dy)
                add_stretch(counts, sums + at + dy * stride, wide.reach[dy < 0 ? -dy : dy], 0);
        }
        const changes part = decide(view.cells + at, view.keep + at, view.out + at, counts, wide);
        all.births += part.births;
        all.deaths += part.deaths;
    }
    return all;
}

} // namespace calclife::simd::CALCLIFE_ISA
