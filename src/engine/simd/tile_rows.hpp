#pragma once

#include "engine/simd/bit_logic.hpp"

namespace calclife::simd::CALCLIFE_ISA {

// Reading and writing the rows of a tile of bits.

constexpr std::size_t row_bytes = tile_side / 8;

/// Where one vector of rows meets the next.
class seam {
public:
#if defined(__AVX2__) && !defined(__AVX512F__)
    // Crossing the middle of a vector is the dear part, and is done once for both directions. The single
    // instruction for it is microcoded on early AMD processors.
    seam(words upper, words lower)
        : middle_(_mm256_set_m128i(_mm256_castsi256_si128(__m256i(lower)),
                                   _mm256_extracti128_si256(__m256i(upper), 1))) {}

    words below(words upper) const {
        return words(_mm256_alignr_epi8(middle_, __m256i(upper), 8));
    }
    words above(words lower) const {
        return words(_mm256_alignr_epi8(__m256i(lower), middle_, 8));
    }

private:
    __m256i middle_;
#else
    seam(words upper, words lower) : upper_(upper), lower_(lower) {}

    words below(words upper) const {
        return slide<1>(upper, lower_);
    }
    words above(words lower) const {
        return slide<word_lanes - 1>(upper_, lower);
    }

private:
    words upper_;
    words lower_;
#endif
};

/// In each lane, the bits of `low` from `first` on, followed by those of `high`.
template <int first>
words slide_bits(words low, words high) {
#if defined(__AVX512VBMI2__)
    return words(_mm512_shrdi_epi64(__m512i(low), __m512i(high), first));
#else
    return low >> first | high << (64 - first);
#endif
}

/// A tile and its neighbours.
class tile_block {
public:
    tile_block(std::uint8_t* const* around, std::size_t buffer)
        : around_(around),
          buffer_(buffer), line_{around[3] + buffer, around[4] + buffer, around[5] + buffer} {}

    /// The vector that starts at `row`, and those next to it, which may be in other tiles.
    triple at(std::size_t row) const { return read(line_, row * row_bytes); }
    triple before(std::size_t row) const {
        return read(around_ + (row == 0 ? 0 : 3), buffer_ + (row - word_lanes) % tile_side * row_bytes);
    }
    triple after(std::size_t row) const {
        return read(around_ + (row + word_lanes == tile_side ? 6 : 3),
                    buffer_ + (row + word_lanes) % tile_side * row_bytes);
    }

private:
    static triple read(std::uint8_t* const* line, std::size_t offset) {
        const auto centre = load<words>(line[1] + offset);
        return {slide_bits<63>(load<words>(line[0] + offset), centre), centre,
                slide_bits<1>(centre, load<words>(line[2] + offset))};
    }

    std::uint8_t* const* around_;
    std::size_t buffer_;
    /// A copy, which the stores cannot alias.
    std::uint8_t* line_[3];
};

/// Stores the new rows of a tile, and compares them with those that they replace.
template <counting counts>
class comparing_writer {
public:
    explicit comparing_writer(std::uint8_t* out) : out_(out) {}

    void put(std::size_t row, words old, words cells) {
        const auto replaced = load<words>(out_ + row * row_bytes);
        store(out_ + row * row_bytes, cells);
        note(row, old, cells, replaced, cells ^ replaced);
    }

    /// The same for rows that the caller stores. The first three tell which cells are alive.
    void note(std::size_t row, words old, words cells, words replaced, words changed) {
        columns_ |= changed;
        rows_ |= busy_lanes(changed) << row;
        if constexpr (counts != counting::nothing)
            alive_.add(cells, replaced);
        if constexpr (counts == counting::births_and_deaths)
            survivors_.add(cells & old, replaced & old);
    }

    /// How many more are alive, plus 2^32 times how many more have survived.
    words gain() const {
        return alive_.net() + (counts == counting::births_and_deaths ? survivors_.net() << 32 : words{});
    }

    void report(tile_job& job) const {
        const std::uint64_t seeing = rows_ << 1U | rows_ | rows_ >> 1U;
        const unsigned above = seeing == 0 ? tile_side : __builtin_ctzll(seeing);
        const unsigned below = seeing == 0 ? tile_side : __builtin_clzll(seeing);
        job.bands = (0xffffU << above / band_rows) & (0xffffU >> below / band_rows);
        const unsigned across =
            (any_top_bit(columns_ << 63) ? 1U : 0U) | 2U | (any_top_bit(columns_) ? 4U : 0U);
        job.places = across * static_cast<unsigned>((rows_ & 1U) | 8U | rows_ >> 63U << 6U);
    }

private:
    std::uint8_t* out_;
    bit_balance alive_;
    bit_balance survivors_;
    words columns_{};
    std::uint64_t rows_ = 0;
};

inline words rows_above(words previous, words current) {
    return seam(previous, current).above(current);
}

inline words rows_below(words current, words next) {
    return seam(current, next).below(current);
}

/// From the sum of the gains of `comparing_writer`.
inline changes changes_of(words gain) {
    const auto both = static_cast<std::int64_t>(add_lanes(gain));
    const auto more_alive = static_cast<std::int32_t>(both);
    const std::int64_t more_surviving = (both - more_alive) >> 32;
    return {more_alive - more_surviving, -more_surviving};
}

} // namespace calclife::simd::CALCLIFE_ISA
