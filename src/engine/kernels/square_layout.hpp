#pragma once

#include "engine/kernels/bit_planes.hpp"
#include "engine/tree_builder.hpp"

namespace calclife {

/// How a square of 2^level cells lies in memory: row after row, at one bit or one byte a cell, or as several
/// planes of bits. The tiles of the plane and the leaves of HashLife are such squares. Points count from
/// their corner.
class square_layout {
public:
    /// With `bits`, the level is from 3 to 6.
    square_layout(int level, bool bits) : level_(level), bits_(bits), stride_(bits ? side() / 8 : side()) {}

    /// A tile of bit planes, which follow each other.
    explicit square_layout(std::shared_ptr<const state_codes> codes)
        : level_(6), bits_(false), stride_(8), codes_(std::move(codes)) {}

    int level() const { return level_; }
    std::int64_t side() const { return std::int64_t{1} << level_; }
    /// True for one bit a cell.
    bool bits() const { return bits_; }
    /// Null unless it has bit planes.
    const std::shared_ptr<const state_codes>& codes() const { return codes_; }
    std::size_t bytes() const { return stride_ * side() * (codes_ ? codes_->planes : 1); }

    bool is_alive(const std::uint8_t* square, point at) const {
        if (codes_)
            return (eight_cells(square, {at.x & ~7, at.y}) >> 8 * (at.x & 7) & 0xffU) != 0;
        return (square[offset(at)] & mask(at)) != 0;
    }
    /// Returns the change in population.
    int set(std::uint8_t* square, point at, state value) const;
    int population(const std::uint8_t* square) const;
    /// Copies to `window` the cells that fall in it, with the square's corner at `corner`.
    void draw(const std::uint8_t* square, point corner, grid& window) const;
    /// For rows of 8 bytes or more: appends, in reading order, the live cells of squares that lie from west
    /// to east on one line.
    struct placed {
        const std::uint8_t* square;
        point corner;
    };
    void list(std::span<const placed> line, std::vector<cell>& live) const;

    /// Both move the part of the square at `at`, whose coordinates are multiples of 8, and whose level is 3
    /// or more.
    cell_tree::id to_tree(const std::uint8_t* square, point at, int level, tree_builder& builder) const;
    void from_tree(const cell_tree::nodes& content, cell_tree::id node, int level, std::uint8_t* square,
                   point at) const;

private:
    /// Both take eight states, a byte each, from a place whose x is a multiple of 8. Not for one bit a cell.
    std::uint64_t eight_cells(const std::uint8_t* square, point at) const;
    void set_eight_cells(std::uint8_t* square, point at, std::uint64_t states) const;
    std::size_t offset(point at) const { return at.y * stride_ + (bits_ ? at.x / 8 : at.x); }
    unsigned mask(point at) const { return bits_ ? 1U << (at.x & 7) : 0xffU; }

    int level_;
    bool bits_;
    std::int64_t stride_;
    std::shared_ptr<const state_codes> codes_;
};

} // namespace calclife
