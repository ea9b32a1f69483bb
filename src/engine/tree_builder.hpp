#pragma once

#include "core/hash.hpp"
#include "engine/cell_tree.hpp"

#include <unordered_map>

namespace calclife {

/// A node and its position, in units of the node's own side.
struct placed_node {
    point at;
    cell_tree::id node = 0;
};

/// Makes a `cell_tree` from the bottom up, storing equal nodes once.
class tree_builder {
public:
    cell_tree::id add(const cell_tree::leaf& cells);
    cell_tree::id add(const cell_tree::branch& node);

    cell_tree finish(cell_tree::id root, int level, point origin) &&;
    /// Joins nodes of one level, at distinct positions, under a single root.
    /// Refuses positions so far apart that the root would pass `cell_tree::max_level`.
    cell_tree assemble(std::vector<placed_node> parts, int level) &&;

private:
    cell_tree::nodes content_;
    /// Open hash tables. An entry is 32 bits of a node's hash above its id, or 0.
    std::vector<std::uint64_t> leaves_;
    std::vector<std::uint64_t> branches_;
};

/// Makes a `cell_tree` from single cells, given in any order.
class tree_canvas {
public:
    void set(point at, state value);
    /// The number of 8 by 8 squares touched so far, each of which takes about 100 bytes.
    std::size_t squares() const { return squares_.size(); }
    cell_tree finish() &&;

private:
    std::unordered_map<point, cell_tree::leaf, point_hash> squares_;
    point last_at_;
    cell_tree::leaf* last_ = nullptr;
};

} // namespace calclife
