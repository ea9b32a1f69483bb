#include "engine/hashlife/hash_tree.hpp"

#include <algorithm>

namespace calclife {

namespace {

using id = node_store::id;

/// Where the four 4 by 4 leaves of a many-state node lie in the 8 by 8 leaf of a `cell_tree`.
constexpr int place_in_tree_leaf(int quadrant, int index) {
    return (quadrant / 2 * 4 + index / 4) * cell_tree::leaf_side + quadrant % 2 * 4 + index % 4;
}

struct loader {
    const cell_tree::nodes& content;
    node_store& store;
    const square_layout& layout;
    std::vector<id> leaves = std::vector<id>(content.leaves.size());
    std::vector<id> branches = std::vector<id>(content.branches.size());

    /// With leaves of 16 by 16, an 8 by 8 root comes out in the corner of one.
    id load(cell_tree::id node, int level) {
        id& known = (level == cell_tree::leaf_level ? leaves : branches)[node];
        if (node == 0 || known != 0)
            return known;
        if (level <= layout.level()) {
            node_store::leaf cells{};
            layout.from_tree(content, node, level, cells.data(), {});
            return known = store.find(cells);
        }
        node_store::quad children{};
        for (int q = 0; q < 4; ++q)
            children[q] = level == cell_tree::leaf_level
                              ? quarter(content.leaves[node], q)
                              : load(content.branches[node].children[q], level - 1);
        return known = store.find(children, level);
    }

    id quarter(const cell_tree::leaf& whole, int quadrant) {
        node_store::leaf cells{};
        for (int i = 0; i < 16; ++i)
            cells[i] = whole[place_in_tree_leaf(quadrant, i)];
        return store.find(cells);
    }
};

struct exporter {
    const node_store& store;
    const square_layout& layout;
    tree_builder builder;
    std::unordered_map<id, cell_tree::id> known;

    cell_tree::id add(id node, int level) {
        if (node == 0)
            return 0;
        cell_tree::id& made = known[node];
        if (made != 0)
            return made;
        if (level == layout.level())
            return made = layout.to_tree(store.cells(node).data(), {}, level, builder);
        if (level == cell_tree::leaf_level) {
            cell_tree::leaf whole{};
            for (int q = 0; q < 4; ++q)
                for (int i = 0; i < 16; ++i)
                    whole[place_in_tree_leaf(q, i)] = store.cells(store[node].children[q])[i];
            return made = builder.add(whole);
        }
        cell_tree::branch parent{.level = level};
        for (int q = 0; q < 4; ++q)
            parent.children[q] = add(store[node].children[q], level - 1);
        return made = builder.add(parent);
    }
};

struct reader {
    const node_store& store;
    const square_layout& layout;
    rect wanted;
    grid window{wanted.width, wanted.height};

    void draw(id node, int level, point corner) {
        const std::int64_t side = std::int64_t{1} << level;
        if (node == 0 || corner.x >= wanted.right() || corner.y >= wanted.bottom() ||
            corner.x + side <= wanted.x || corner.y + side <= wanted.y)
            return;
        if (level == layout.level())
            layout.draw(store.cells(node).data(), corner - wanted.corner(), window);
        else
            for (int q = 0; q < 4; ++q)
                draw(store[node].children[q], level - 1, corner + quadrant_corner(q, level));
    }
};

struct writer {
    node_store& store;
    const square_layout& layout;
    std::int64_t gained = 0;

    /// Cells at one place stay in their order, so that the last wins.
    id write(id node, int level, point corner, std::span<cell> cells) {
        if (cells.empty())
            return node;
        if (level == layout.level()) {
            node_store::leaf square = store.cells(node);
            for (const cell& one : cells)
                gained += layout.set(square.data(), one.at - corner, one.value);
            return store.find(square);
        }
        const point middle = corner + quadrant_corner(3, level);
        const auto north = [&](const cell& one) { return one.at.y < middle.y; };
        const auto west = [&](const cell& one) { return one.at.x < middle.x; };
        const auto south = std::stable_partition(cells.begin(), cells.end(), north);
        const std::array limits{cells.begin(), std::stable_partition(cells.begin(), south, west), south,
                                std::stable_partition(south, cells.end(), west), cells.end()};
        node_store::quad children = store[node].children;
        for (int q = 0; q < 4; ++q)
            children[q] =
                write(children[q], level - 1, corner + quadrant_corner(q, level), {limits[q], limits[q + 1]});
        return store.find(children, level);
    }
};

} // namespace

hash_tree hash_tree::load(const cell_tree& cells, node_store& store, const square_layout& layout) {
    id root = loader{cells.content(), store, layout}.load(cells.root(), cells.level());
    int level = std::max(cells.level(), layout.level());
    while (level < layout.level() + 2)
        root = store.find({root, 0, 0, 0}, ++level);
    return {root, level, cells.origin() + quadrant_corner(3, level)};
}

hash_tree hash_tree::padded(node_store& store) const {
    node_store::quad children = store[root].children;
    for (int q = 0; q < 4; ++q) {
        node_store::quad around{};
        around[3 - q] = children[q];
        children[q] = store.find(around, level);
    }
    return {store.find(children, level + 1), level + 1, middle};
}

rect hash_tree::area() const {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {middle.x - half, middle.y - half, 2 * half, 2 * half};
}

cell_tree hash_tree::to_tree(const node_store& store, const square_layout& layout) const {
    exporter out{store, layout};
    const cell_tree::id top = out.add(root, level);
    return top == 0 ? cell_tree() : std::move(out.builder).finish(top, level, area().corner());
}

grid hash_tree::read(const rect& wanted, const node_store& store, const square_layout& layout) const {
    reader out{store, layout, wanted};
    out.draw(root, level, area().corner());
    return std::move(out.window);
}

hash_tree hash_tree::with(std::span<const cell> cells, node_store& store, const square_layout& layout,
                          std::int64_t& gained) const {
    std::vector<cell> sorted(cells.begin(), cells.end());
    writer out{store, layout};
    const id edited = out.write(root, level, area().corner(), sorted);
    gained += out.gained;
    return {edited, level, middle};
}

} // namespace calclife
