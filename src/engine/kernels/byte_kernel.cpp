#include "engine/kernels/byte_kernel.hpp"

namespace calclife {

namespace {

tally write_and_count(const state* __restrict old, const std::uint8_t* __restrict keep,
                      const state* __restrict next, state* __restrict out, std::size_t size) {
    constexpr std::size_t fits_a_byte = simd::chunk / 2;
    tally made;
    for (std::size_t at = 0; at < size; at += fits_a_byte) {
        std::uint8_t births = 0;
        std::uint8_t deaths = 0;
        for (std::size_t i = at; i < at + fits_a_byte; ++i) {
            out[i] = next[i] & keep[i];
            births += keep[i] & (old[i] == 0) & (next[i] != 0);
            deaths += keep[i] & (old[i] != 0) & (next[i] == 0);
        }
        made += {births, deaths};
    }
    return made;
}

} // namespace

tally write_bytes(const simd::byte_view& view, const state* next) {
    return write_and_count(view.cells, view.keep, next, view.out, view.size);
}

byte_kernel compile_bytes(const transition& step, const instruction_set& isa) {
    if (const auto* table = std::get_if<counting_table>(&step))
        return make_counting_kernel(*table, isa);
    if (const auto* wide = std::get_if<wide_count>(&step))
        return make_wide_kernel(*wide, isa);
    if (const auto* margolus = std::get_if<block_rule>(&step))
        return make_block_kernel(*margolus);
    if (const auto* line = std::get_if<line_rule>(&step))
        return make_line_kernel(*line);
    return make_scalar_kernel(step);
}

} // namespace calclife
