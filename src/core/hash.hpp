#pragma once

#include "core/geometry.hpp"

#include <cstdint>

namespace calclife {

/// The output function of SplitMix64: every bit of the result depends on every bit of `z`.
constexpr std::uint64_t scramble(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31U);
}

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15ULL;

struct point_hash {
    std::size_t operator()(point p) const {
        return scramble(static_cast<std::uint64_t>(p.x) * golden_gamma + static_cast<std::uint64_t>(p.y));
    }
};

} // namespace calclife
