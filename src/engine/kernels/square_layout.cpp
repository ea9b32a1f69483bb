#include "engine/kernels/square_layout.hpp"

#include "engine/kernels/bit_packing.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace calclife {

namespace {

std::uint64_t word_at(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

} // namespace

int square_layout::set(std::uint8_t* square, point at, state value) const {
    std::uint8_t& byte = square[offset(at)];
    const int gained = static_cast<int>(value != 0) - static_cast<int>(is_alive(square, at));
    byte = (byte & ~mask(at)) | (bits_ && value != 0 ? mask(at) : value);
    return gained;
}

int square_layout::population(const std::uint8_t* square) const {
    if (!bits_)
        return static_cast<int>(bytes() - std::count(square, square + bytes(), 0));
    int count = 0;
    for (std::size_t at = 0; at < bytes(); at += 8)
        count += std::popcount(word_at(square + at));
    return count;
}

void square_layout::draw(const std::uint8_t* square, point corner, grid& window) const {
    const rect part = intersection({corner.x, corner.y, side(), side()}, window.area());
    const std::int64_t left = part.x - corner.x;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        const std::uint8_t* row = square + (y - corner.y) * stride_;
        std::array<std::uint64_t, 8> cells; // NOLINT: filled as far as it is read.
        if (bits_) {
            std::transform(row, row + stride_, cells.begin(), spread_bits);
            row = reinterpret_cast<const std::uint8_t*>(cells.data());
        }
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
                for (std::int64_t x = 0; x < stride_; x += 8)
                    if (const std::uint8_t* eight = each.square + y * stride_ + x; word_at(eight) != 0)
                        for (int i = 0; i < 8; ++i)
                            if (eight[i] != 0)
                                add(each.corner + point{x + i, y}, eight[i]);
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
            std::memcpy(&rows[y], first + y * stride_, sizeof rows[y]);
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
            std::memcpy(first + y * stride_, &rows[y], sizeof rows[y]);
}

} // namespace calclife
