// Moves cells between the plane's tiles of bytes and the one flat run that the byte kernels work on.

#include "engine/simd/bit_logic.hpp"

#if !defined(__AVX512F__)

namespace calclife::simd::CALCLIFE_ISA {

namespace {

/// Copies `width` bytes, and at least `piece`, of each row. The last piece may overlap the one before it.
template <int piece>
void copy_columns(std::uint8_t* to, std::ptrdiff_t stride, const std::uint8_t* from, std::ptrdiff_t side,
                  int width, int rows) {
    if constexpr (piece > 1)
        if (width < piece) {
            copy_columns<piece / 2>(to, stride, from, side, width, rows);
            return;
        }
    for (int x = 0; x < width; x += 2 * piece) {
        const int first = x + piece < width ? x : width - piece;
        const int second = x + 2 * piece < width ? x + piece : width - piece;
        for (std::ptrdiff_t y = 0; y < rows; ++y) {
            std::memcpy(to + y * stride + first, from + y * side + first, piece);
            std::memcpy(to + y * stride + second, from + y * side + second, piece);
        }
    }
}

/// The sum of bytes that each hold a number from -128 to 127.
std::int64_t sum_of_signed(bytes values) {
    return static_cast<std::int64_t>(add_lanes(sum_of_bytes(words(values ^ 0x80)))) - 0x80 * vector_bytes;
}

std::uint8_t join_bytes(bytes values) {
    std::uint64_t all = fold_lanes(words(values), [](words a, words b) { return a | b; });
    all |= all >> 32U;
    all |= all >> 16U;
    return static_cast<std::uint8_t>(all | all >> 8U);
}

} // namespace

void gather_rows(const tile_part& rows, std::uint8_t* present) {
    const int side = rows.side;
    const int radius = rows.radius;
    const std::ptrdiff_t stride = side + 2 * radius;
    for (int line = 0; line < 3; ++line) {
        const int origin = (line - 1) * side;
        const int top = rows.top - radius > origin ? rows.top - radius : origin;
        const int bottom = rows.bottom + radius < origin + side ? rows.bottom + radius : origin + side;
        if (top >= bottom)
            continue;
        std::uint8_t* const* tiles = rows.around + std::ptrdiff_t{3} * line;
        const std::size_t from = rows.from + static_cast<std::size_t>(top - origin) * side;
        std::uint8_t* to = present + (top - rows.top) * stride;
        copy_columns<vector_bytes>(to - radius, stride, tiles[0] + from + side - radius, side, radius,
                                   bottom - top);
        copy_columns<vector_bytes>(to, stride, tiles[1] + from, side, side, bottom - top);
        copy_columns<vector_bytes>(to + side, stride, tiles[2] + from, side, radius, bottom - top);
    }
}

changes replace_rows(const tile_part& rows, const std::uint8_t* present, const std::uint8_t* next,
                     const std::uint8_t* column_marks, std::uint64_t* changed) {
    constexpr int rows_in_a_sum = 64;
    const std::ptrdiff_t side = rows.side;
    const std::ptrdiff_t stride = side + 2 * std::ptrdiff_t{rows.radius};
    const int top = rows.top;
    const int bottom = rows.bottom;
    const int band_level = __builtin_ctz(rows.side / tile_part::bands);
    std::uint8_t* const tile = rows.around[centre_wire] + rows.to;
    std::int64_t more_alive = 0;
    std::int64_t more_surviving = 0;
    for (std::ptrdiff_t x = 0; x < side; x += vector_bytes) {
        const auto marks = load<bytes>(column_marks + x);
        bytes alive{};
        bytes surviving{};
        for (int y = top; y < bottom;) {
            const int band = y >> band_level;
            const int end = (band + 1) << band_level < bottom ? (band + 1) << band_level : bottom;
            bytes different{};
            for (; y < end; ++y) {
                const std::ptrdiff_t at = (y - top) * stride + x;
                const auto fresh = load<bytes>(next + at);
                const auto old = load<bytes>(tile + y * side + x);
                store(tile + y * side + x, fresh);
                different |= fresh ^ old;
                // A comparison that holds gives -1.
                const bytes gained = bytes(fresh == 0) - bytes(old == 0);
                alive += gained;
                surviving += gained & ~bytes(load<bytes>(present + at) == 0);
            }
            changed[band] |= join_bytes(marks & ~bytes(different == 0));
            if (y % rows_in_a_sum == 0 || y == bottom) {
                more_alive += sum_of_signed(alive);
                more_surviving += sum_of_signed(surviving);
                alive = surviving = bytes{};
            }
        }
    }
    return {more_alive - more_surviving, -more_surviving};
}

} // namespace calclife::simd::CALCLIFE_ISA

#endif
