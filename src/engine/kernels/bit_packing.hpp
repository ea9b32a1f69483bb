#pragma once

#include <bit>
#include <cstdint>

namespace calclife {

static_assert(std::endian::native == std::endian::little, "Rows of cells are read as whole words.");

/// Eight two-state cells, from a bit each to a byte each.
constexpr std::uint64_t spread_bits(std::uint8_t bits) {
    const std::uint64_t one_each = bits * 0x0101010101010101ULL & 0x8040201008040201ULL;
    return (one_each + 0x7f7f7f7f7f7f7f7fULL) >> 7U & 0x0101010101010101ULL;
}

/// The reverse of `spread_bits`. Any state but 0 is alive.
constexpr std::uint8_t gather_bits(std::uint64_t cells) {
    constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7fULL;
    const std::uint64_t alive = (((cells & low_bits) + low_bits) | cells) >> 7U;
    return (alive & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56U;
}

} // namespace calclife
