#include "engine/kernels/square_layout.hpp"

#include "engine/kernels/bit_packing.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace calclife {

namespace {

std::uint64_t word_at(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// Puts each of eight bytes through a table that keeps 0.
std::uint64_t translated(std::uint64_t eight, const std::array<std::uint8_t, max_states>& table) {
    std::uint64_t result = 0;
    for (unsigned shift = 0; shift < 64 && eight != 0; shift += 8)
        result |= std::uint64_t{table[eight >> shift & 0xffU]} << shift;
    return result;
}

} // namespace

std::uint64_t square_layout::eight_cells(const std::uint8_t* square, point at) const {
    if (!codes_)
        return word_at(square + offset(at));
    std::uint64_t codes = 0;
    for (int plane = 0; plane < codes_->planes; ++plane)
        codes |= spread_bits(square[(plane * side() + at.y) * stride_ + at.x / 8]) << plane;
    return translated(codes, codes_->state_of);
}

void square_layout::set_eight_cells(std::uint8_t* square, point at, std::uint64_t states) const {
    if (!codes_) {
        std::memcpy(square + offset(at), &states, sizeof states);
        return;
    }
    const std::uint64_t codes = translated(states, codes_->code_of);
    for (int plane = 0; plane < codes_->planes; ++plane)
        square[(plane * side() + at.y) * stride_ + at.x / 8] =
            gather_bits(codes & 0x0101010101010101ULL << plane);
}

int square_layout::set(std::uint8_t* square, point at, state value) const {
    if (codes_) {
        auto eight = std::bit_cast<std::array<state, 8>>(eight_cells(square, {at.x & ~7, at.y}));
        const state old = std::exchange(eight[at.x & 7], value);
        set_eight_cells(square, {at.x & ~7, at.y}, std::bit_cast<std::uint64_t>(eight));
        return static_cast<int>(value != 0) - static_cast<int>(old != 0);
    }
    std::uint8_t& byte = square[offset(at)];
    const int gained = static_cast<int>(value != 0) - static_cast<int>(is_alive(square, at));
    byte = (byte & ~mask(at)) | (bits_ && value != 0 ? mask(at) : value);
    return gained;
}

int square_layout::population(const std::uint8_t* square) const {
    if (!bits_ && !codes_)
        return static_cast<int>(bytes() - std::count(square, square + bytes(), 0));
    const std::size_t plane_bytes = stride_ * side();
    int count = 0;
    for (std::size_t first = 0; first < plane_bytes; first += 8) {
        std::uint64_t alive = 0;
        for (std::size_t at = first; at < bytes(); at += plane_bytes)
            alive |= word_at(square + at);
        count += std::popcount(alive);
    }
    return count;
}

void square_layout::draw(const std::uint8_t* square, point corner, grid& window) const {
    const rect part = intersection({corner.x, corner.y, side(), side()}, window.area());
    const std::int64_t left = part.x - corner.x;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        const std::uint8_t* row = square + (y - corner.y) * stride_;
        std::array<std::uint64_t, 8> cells; // NOLINT: filled as far as it is read.
        if (bits_)
            std::transform(row, row + stride_, cells.begin(), spread_bits);
        for (std::int64_t i = 0; codes_ && i < stride_; ++i)
            cells[i] = eight_cells(square, {8 * i, y - corner.y});
        if (bits_ || codes_)
            row = reinterpret_cast<const std::uint8_t*>(cells.data());
        std::copy_n(row + left, part.width, &window[{part.x, y}]);
    }
}

void square_layout::list(std::span<const placed> line, std::vector<cell>& live) const {
    const auto add = [&](point at, state value) {
        cell& one = live.emplace_back();
        one.at = at;
        one.value = value;
    };
    if (!bits_) {
        for (std::int64_t y = 0; y < side(); ++y)
            for (const placed& each : line)
                for (std::int64_t x = 0; x < side(); x += 8)
                    for (std::uint64_t left = eight_cells(each.square, {x, y}), i = 0; left != 0;
                         left >>= 8U, ++i)
                        if (const auto value = static_cast<state>(left))
                            add(each.corner + point{x + static_cast<int>(i), y}, value);
        return;
    }
    for (std::int64_t first = 0; first < side(); first += 8) {
        const auto has_cells = [&](const placed& each) {
            std::uint64_t any = 0;
            for (std::int64_t y = first; y < first + 8; ++y)
                any |= word_at(each.square + y * sizeof any);
            return any != 0;
        };
        const auto west = std::find_if(line.begin(), line.end(), has_cells);
        if (west == line.end())
            continue;
        const std::span<const placed> busy(west, std::find_if(line.rbegin(), line.rend(), has_cells).base());
        for (std::int64_t y = first; y < first + 8; ++y)
            for (const placed& each : busy)
                for (std::uint64_t row = word_at(each.square + y * sizeof row); row != 0; row &= row - 1)
                    add(each.corner + point{std::countr_zero(row), y}, 1);
    }
}

cell_tree::id square_layout::to_tree(const std::uint8_t* square, point at, int level,
                                     tree_builder& builder) const {
    if (level > cell_tree::leaf_level) {
        cell_tree::branch node{.level = level};
        for (int q = 0; q < 4; ++q)
            node.children[q] = to_tree(square, at + quadrant_corner(q, level), level - 1, builder);
        return builder.add(node);
    }
    const std::uint8_t* first = square + offset(at);
    std::array<std::uint64_t, cell_tree::leaf_side> rows{};
    std::uint64_t any = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (bits_)
            rows[y] = first[y * stride_];
        else
            rows[y] = eight_cells(square, at + point{0, static_cast<int>(y)});
        any |= rows[y];
    }
    if (any == 0)
        return 0;
    if (bits_)
        std::transform(rows.begin(), rows.end(), rows.begin(), spread_bits);
    return builder.add(std::bit_cast<cell_tree::leaf>(rows));
}

void square_layout::from_tree(const cell_tree::nodes& content, cell_tree::id node, int level,
                              std::uint8_t* square, point at) const {
    if (node == 0)
        return;
    if (level > cell_tree::leaf_level) {
        for (int q = 0; q < 4; ++q)
            from_tree(content, content.branches[node].children[q], level - 1, square,
                      at + quadrant_corner(q, level));
        return;
    }
    std::uint8_t* first = square + offset(at);
    const auto rows = std::bit_cast<std::array<std::uint64_t, cell_tree::leaf_side>>(content.leaves[node]);
    for (std::size_t y = 0; y < rows.size(); ++y)
        if (bits_)
            first[y * stride_] = gather_bits(rows[y]);
        else
            set_eight_cells(square, at + point{0, static_cast<int>(y)}, rows[y]);
}

} // namespace calclife
