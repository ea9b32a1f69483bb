// A bounded two-state universe, as a rectangle of tiles. The universe starts at bit (1, 1), so that its
// halo lies inside the tiles too; a mask keeps the halo out of the results.

#include "engine/bit_kernel.hpp"
#include "engine/bit_packing.hpp"
#include "engine/board.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace calclife {

namespace {

using simd::tile;
using simd::tile_side;

class bit_board final : public board {
public:
    bit_board(const world& where, const instruction_set& isa)
        : width_(where.width), height_(where.height), across_((width_ + 1) / tile_side + 1),
          down_((height_ + 1) / tile_side + 1), keep_(across_ * down_) {
        for (const transition& step : where.law->transitions)
            kernels_.emplace_back(step, isa);
        for (auto& buffer : buffers_)
            buffer.resize(keep_.size());
        mark_universe();
        for_each_halo_cell(where, 1,
                           [&](point halo, point source) { add_copy(locate(halo), locate(source)); });
        merge_copies();
        for (int from = 0; from < 2; ++from)
            for (std::int64_t i = 0; i < across_ * down_; ++i)
                views_[from].push_back(view_of(from, {i % across_, i / across_}));
    }

    tally step(int transition) override {
        fill_halo();
        tally made;
        for (const simd::tile_view& view : views_[current_])
            made += kernels_[transition](view);
        current_ ^= 1;
        return made;
    }

    state get(point at) const override {
        const spot where = locate(at);
        return cells()[where.tile].rows[where.row] >> where.bit & 1U;
    }

    void set(point at, state value) override {
        const spot where = locate(at);
        std::uint64_t& row = buffers_[current_][where.tile].rows[where.row];
        row = (row & ~where.mask()) | (value != 0 ? where.mask() : 0);
    }

    void assign(const grid& all) override {
        for_each_stretch([&](point first, std::int64_t length) {
            const spot where = locate(first);
            std::array<std::uint64_t, 8> eights{};
            std::memcpy(eights.data(), &all.cells()[first.y * width_ + first.x], length);
            std::uint64_t bits = 0;
            for (std::size_t i = 0; i < eights.size(); ++i)
                bits |= std::uint64_t{gather_bits(eights[i])} << 8 * i;
            buffers_[current_][where.tile].rows[where.row] = bits << where.bit;
        });
    }

    grid read() const override {
        grid all(width_, height_);
        for_each_stretch([&](point first, std::int64_t length) {
            const spot where = locate(first);
            const std::uint64_t bits = cells()[where.tile].rows[where.row] >> where.bit;
            if (bits == 0)
                return;
            std::array<std::uint64_t, 8> eights{};
            for (std::size_t i = 0; i < eights.size(); ++i)
                eights[i] = spread_bits(bits >> 8 * i);
            std::memcpy(&all[first], eights.data(), length);
        });
        return all;
    }

    bool touches_border() const override {
        return std::any_of(border_.begin(), border_.end(), [&](const auto& part) {
            std::uint64_t found = 0;
            for (int row = 0; row < tile_side; ++row)
                found |= cells()[part.first].rows[row] & part.second.rows[row];
            return found != 0;
        });
    }

    std::span<const std::byte> memory() const override { return std::as_bytes(std::span(cells())); }

private:
    struct spot {
        std::int64_t tile;
        int row;
        int bit;

        std::uint64_t mask() const { return std::uint64_t{1} << bit; }
    };

    /// For `rows` rows, shifts the source left by `shift`, or right if that is negative, and adds the bits of
    /// `mask` to the halo.
    struct halo_copy {
        spot to;
        spot from;
        int shift;
        std::uint64_t mask;
        int rows;
    };

    const std::vector<tile>& cells() const { return buffers_[current_]; }

    spot locate(point at) const {
        const point p = at + point{1, 1};
        return {p.y / tile_side * across_ + p.x / tile_side, static_cast<int>(p.y % tile_side),
                static_cast<int>(p.x % tile_side)};
    }

    /// Calls `visit(first cell, length)` for the part of each row of the universe that lies in each tile.
    template <typename Visit>
    void for_each_stretch(Visit visit) const {
        for (std::int64_t y = 0; y < height_; ++y)
            for (std::int64_t x = 0, end = tile_side - 1; x < width_; x = end, end += tile_side)
                visit(point{x, y}, std::min(end, width_) - x);
    }

    void mark_universe() {
        std::map<std::int64_t, tile> border;
        for_each_stretch([&](point first, std::int64_t length) {
            const spot where = locate(first);
            const std::uint64_t mask = ~std::uint64_t{0} >> (tile_side - length) << where.bit;
            keep_[where.tile].rows[where.row] = mask;
            std::uint64_t outer = first.y == 0 || first.y == height_ - 1 ? mask : 0;
            outer |= first.x == 0 ? where.mask() : 0;
            outer |= first.x + length == width_ ? std::bit_floor(mask) : 0;
            if (outer != 0)
                border[where.tile].rows[where.row] = outer;
        });
        border_.assign(border.begin(), border.end());
    }

    static bool follows(const halo_copy& run, const halo_copy& next, int rows) {
        return next.to.tile == run.to.tile && next.from.tile == run.from.tile && next.shift == run.shift &&
               next.to.row == run.to.row + rows && next.from.row == run.from.row + rows;
    }

    void add_copy(spot to, spot from) {
        const halo_copy next{to, from, to.bit - from.bit, to.mask(), 1};
        if (!copies_.empty() && follows(copies_.back(), next, 0))
            copies_.back().mask |= next.mask;
        else
            copies_.push_back(next);
    }

    void merge_copies() {
        std::vector<halo_copy> runs;
        for (const halo_copy& next : copies_)
            if (!runs.empty() && runs.back().mask == next.mask &&
                follows(runs.back(), next, runs.back().rows))
                ++runs.back().rows;
            else
                runs.push_back(next);
        copies_ = std::move(runs);
    }

    void fill_halo() {
        std::vector<tile>& tiles = buffers_[current_];
        for (const halo_copy copy : copies_) {
            std::uint64_t* to = tiles[copy.to.tile].rows + copy.to.row;
            const std::uint64_t* from = tiles[copy.from.tile].rows + copy.from.row;
            const auto add_rows = [&](auto moved) {
#pragma GCC unroll 4
                for (int row = 0; row < copy.rows; ++row)
                    to[row] |= moved(from[row]) & copy.mask;
            };
            if (copy.shift >= 0)
                add_rows([&](std::uint64_t bits) { return bits << copy.shift; });
            else
                add_rows([&](std::uint64_t bits) { return bits >> -copy.shift; });
        }
    }

    simd::tile_view view_of(int from, point at) {
        static constexpr tile nothing{};
        const std::int64_t index = at.y * across_ + at.x;
        simd::tile_view view{.keep = &keep_[index], .out = &buffers_[from ^ 1][index]};
        for (int place = 0; place < 9; ++place) {
            const point p = at + point{place % 3 - 1, place / 3 - 1};
            view.around[place] =
                rect{0, 0, across_, down_}.contains(p) ? &buffers_[from][p.y * across_ + p.x] : &nothing;
        }
        return view;
    }

    std::int64_t width_;
    std::int64_t height_;
    std::int64_t across_;
    std::int64_t down_;
    std::vector<tile> keep_;
    std::vector<std::pair<std::int64_t, tile>> border_;
    std::vector<bit_kernel> kernels_;
    std::vector<halo_copy> copies_;
    std::array<std::vector<tile>, 2> buffers_;
    std::array<std::vector<simd::tile_view>, 2> views_;
    int current_ = 0;
};

} // namespace

std::unique_ptr<board> make_bit_board(const world& where, const instruction_set& isa) {
    return std::make_unique<bit_board>(where, isa);
}

} // namespace calclife
