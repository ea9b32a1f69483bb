#pragma once

#include "engine/hashlife/node_store.hpp"
#include "engine/kernels/square_layout.hpp"

namespace calclife {

/// A pattern held in a `node_store`, with leaves in `layout`. What adds nodes may throw `node_store::full`.
struct hash_tree {
    node_store::id root = 0;
    /// At least two above the leaves, once loaded.
    int level = 0;
    /// The north-west cell of the root's south-east quadrant.
    point middle;

    static hash_tree load(const cell_tree& cells, node_store& store, const square_layout& layout);
    /// The same cells under a root one level higher.
    hash_tree padded(node_store& store) const;

    // The rest is for a level up to `cell_tree::max_level`.
    rect area() const;
    cell_tree to_tree(const node_store& store, const square_layout& layout) const;
    grid read(const rect& wanted, const node_store& store, const square_layout& layout) const;
    /// `cells` lie in `area()`. Adds the change in population to `gained`.
    hash_tree with(std::span<const cell> cells, node_store& store, const square_layout& layout,
                   std::int64_t& gained) const;
};

} // namespace calclife
