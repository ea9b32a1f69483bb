#pragma once

// What the kernels of one instruction set share. It all lives in a namespace named after that set, so
// that the linker never mixes the builds.

#include "engine/simd/kernels.hpp"

#include <cstring>

namespace calclife::simd::CALCLIFE_ISA {

#if defined(__AVX512BW__)
constexpr int vector_bytes = 64;
#elif defined(__AVX2__)
constexpr int vector_bytes = 32;
#else
constexpr int vector_bytes = 16;
#endif

using words = std::uint64_t __attribute__((vector_size(vector_bytes)));
using half_words = std::uint32_t __attribute__((vector_size(vector_bytes)));
using bytes = std::uint8_t __attribute__((vector_size(vector_bytes)));
constexpr int word_lanes = vector_bytes / 8;
/// Enough for a vector of half words.
constexpr std::uint32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

template <typename Vector>
Vector load(const void* from) {
    Vector value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <typename Vector>
void store(void* to, Vector value) {
    std::memcpy(to, &value, sizeof value);
}

inline std::int64_t sum_of_lanes(words value) {
    std::uint64_t sum = 0;
    for (int lane = 0; lane < word_lanes; ++lane)
        sum += value[lane];
    return static_cast<std::int64_t>(sum);
}

/// The sum of the eight bytes of each word.
inline words sum_of_bytes(words value) {
    value = (value & 0x00ff00ff00ff00ffULL) + (value >> 8 & 0x00ff00ff00ff00ffULL);
    value += value >> 16;
    return (value + (value >> 32)) & 0xffffULL;
}

std::int64_t count_bits(const void* bits, std::size_t size);
std::int64_t step_interleaved(const interleaved_cells& view, const circuit* logic);
changes step_tiles(const tile_batch& batch, const circuit* logic);
void fill_halo(interleaved_cells view);
changes step_interleaved_planes(const interleaved_cells& view, std::size_t plane_words,
                                const bit_plane_program& rule);
changes step_tile_planes(const tile_batch& tiles, const bit_plane_program& rule);
void draw_line(std::uint8_t* out, std::size_t size, std::int64_t first, std::int64_t line, std::uint64_t key);
occupancy find_occupancy(const std::uint8_t* tile);
leaf_report step_leaves(const leaf_view& view, int generations, const circuit* const* logic);
void flag(const std::uint8_t* cells, std::uint8_t* flags, std::size_t size, const interval* states,
          std::size_t intervals);
changes run_boxes(const byte_view& view, const counter* counters, const box* boxes, std::size_t count);
changes run_wide(const byte_view& view, const wide_rule& wide, std::uint32_t* sums);
changes step_wide_rows(const tile_part& part, const wide_rule& wide, std::uint64_t* changed);
void run_numbers(const number_step* steps, std::size_t count, double* const* slots, std::size_t size);
void compare_numbers(const double* before, const double* after, std::size_t size, number_changes& changes);

} // namespace calclife::simd::CALCLIFE_ISA

// A band of a strip, or a row of a small tile of bytes, would fill only half a vector of AVX-512.
#if defined(__AVX512F__)
#define CALCLIFE_STRIP_ISA avx2
#else
#define CALCLIFE_STRIP_ISA CALCLIFE_ISA
#endif

namespace calclife::simd::CALCLIFE_STRIP_ISA {
void gather_rows(const tile_part& rows, std::uint8_t* present);
changes replace_rows(const tile_part& rows, const std::uint8_t* present, const std::uint8_t* next,
                     const std::uint8_t* column_marks, std::uint64_t* changed);
bool step_strips_to_odd(strip_cells& strip_field, const circuit* logic);
std::int64_t step_strips_to_even(strip_cells& strip_field, const circuit* logic);
} // namespace calclife::simd::CALCLIFE_STRIP_ISA
