#include "engine/tree_builder.hpp"

#include "core/error.hpp"

#include <bit>
#include <cstring>

namespace calclife {

namespace {

std::uint64_t hash_of(const cell_tree::leaf& cells) {
    std::array<std::uint64_t, 8> rows{};
    std::memcpy(rows.data(), cells.data(), cells.size());
    std::uint64_t hash = 0;
    for (const std::uint64_t row : rows)
        hash = (std::rotl(hash, 29) + row) * golden_gamma;
    return scramble(hash);
}

std::uint64_t hash_of(const cell_tree::branch& node) {
    std::uint64_t hash = node.level;
    for (const cell_tree::id child : node.children)
        hash = hash * golden_gamma + child;
    return scramble(hash);
}

void enlarge(std::vector<std::uint64_t>& index) {
    std::vector<std::uint64_t> larger(std::max<std::size_t>(64, 4 * index.size()));
    for (const std::uint64_t entry : index) {
        if (entry == 0)
            continue;
        std::size_t at = entry >> 32U;
        while (larger[at & (larger.size() - 1)] != 0)
            ++at;
        larger[at & (larger.size() - 1)] = entry;
    }
    index = std::move(larger);
}

template <typename Node>
cell_tree::id intern(const Node& node, std::vector<Node>& nodes, std::vector<std::uint64_t>& index) {
    if (2 * nodes.size() > index.size())
        enlarge(index);
    const std::uint64_t hash = hash_of(node) >> 32U;
    for (std::size_t at = hash;; ++at) {
        std::uint64_t& entry = index[at & (index.size() - 1)];
        if (entry == 0) {
            nodes.push_back(node);
            entry = hash << 32U | (nodes.size() - 1);
            return nodes.size() - 1;
        }
        const auto known = static_cast<cell_tree::id>(entry);
        if (entry >> 32U == hash && nodes[known] == node)
            return known;
    }
}

} // namespace

cell_tree::id tree_builder::add(const cell_tree::leaf& cells) {
    return cells == cell_tree::leaf{} ? 0 : intern(cells, content_.leaves, leaves_);
}

cell_tree::id tree_builder::add(const cell_tree::branch& node) {
    return node.children == cell_tree::branch{}.children ? 0 : intern(node, content_.branches, branches_);
}

cell_tree tree_builder::finish(cell_tree::id root, int level, point origin) && {
    return {std::move(content_), root, level, origin};
}

cell_tree tree_builder::assemble(std::vector<placed_node> parts, int level) && {
    std::erase_if(parts, [](const placed_node& part) { return part.node == 0; });
    if (parts.empty())
        return {};
    rect span;
    for (const placed_node& part : parts)
        span = enclosing(span, {part.at.x, part.at.y, 1, 1});
    const point origin{span.x * (std::int64_t{1} << level), span.y * (std::int64_t{1} << level)};
    for (placed_node& part : parts)
        part.at = part.at - span.corner();
    while (parts.size() > 1) {
        if (++level > cell_tree::max_level)
            throw error("plane_too_wide");
        std::unordered_map<point, cell_tree::branch, point_hash> parents;
        for (const placed_node& part : parts) {
            cell_tree::branch& parent = parents[{part.at.x / 2, part.at.y / 2}];
            parent.level = level;
            parent.children[part.at.y % 2 * 2 + part.at.x % 2] = part.node;
        }
        parts.clear();
        for (const auto& [at, parent] : parents)
            parts.push_back({at, add(parent)});
    }
    return std::move(*this).finish(parts.front().node, level, origin);
}

void tree_canvas::set(point at, state value) {
    const point square{at.x >> cell_tree::leaf_level, at.y >> cell_tree::leaf_level};
    if (last_ == nullptr || square != last_at_) {
        last_ = &squares_[square];
        last_at_ = square;
    }
    (*last_)[(at.y & 7) * cell_tree::leaf_side + (at.x & 7)] = value;
}

cell_tree tree_canvas::finish() && {
    tree_builder builder;
    std::vector<placed_node> leaves;
    leaves.reserve(squares_.size());
    for (const auto& [at, cells] : squares_)
        leaves.push_back({at, builder.add(cells)});
    return std::move(builder).assemble(std::move(leaves), cell_tree::leaf_level);
}

} // namespace calclife
