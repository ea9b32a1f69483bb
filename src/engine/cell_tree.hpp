#pragma once

#include "engine/grid.hpp"

#include <functional>
#include <memory>

namespace calclife {

/// The cells of a pattern of any size, as an immutable value that is cheap to copy and safe to share
/// between threads.
///
/// It is a quadtree in which equal subtrees are stored once, so a macrocell file of 10^15 cells stays
/// as small as it was on disk. A node of level n is a square of 2^n cells. Leaves have level 3, and
/// leaves and branches are numbered apart. Node 0 is the empty square of any level, and no other node
/// is empty. A branch comes after its children.
class cell_tree {
public:
    using id = std::uint32_t;
    using leaf = std::array<state, 64>;
    static constexpr int leaf_level = 3;
    static constexpr int leaf_side = 8;
    static constexpr int max_level = 62;

    struct branch {
        /// NW, NE, SW, SE.
        std::array<id, 4> children{};
        int level = 0;

        bool operator==(const branch&) const = default;
    };

    struct nodes {
        std::vector<leaf> leaves{leaf{}};
        std::vector<branch> branches{branch{}};
    };

    cell_tree();
    /// `origin` is the top left corner of the root. Every node of `content` lies under the root.
    cell_tree(nodes content, id root, int level, point origin);

    static cell_tree from_cells(std::span<const cell> cells);
    static cell_tree from_grid(const grid& cells, point corner = {});

    const nodes& content() const;
    id root() const { return root_; }
    int level() const { return level_; }
    point origin() const { return origin_; }
    bool empty() const { return root_ == 0; }
    std::size_t bytes() const;

    /// The smallest rectangle around the live cells.
    rect bounds() const;
    const state_counts& counts() const;
    big population() const { return total(counts()); }

    cell_tree moved(point by) const;
    grid read(const rect& area) const;
    /// Calls `visit` with the corner of each leaf that meets `area` and is not empty.
    void for_each_leaf(const rect& area, const std::function<void(point, const leaf&)>& visit) const;
    /// The live cells in reading order. Check `population()` first.
    std::vector<cell> cells() const;

private:
    struct shared;

    std::shared_ptr<const shared> shared_;
    id root_ = 0;
    int level_ = leaf_level;
    point origin_;
};

/// The cells in a state. Those in state 0, which may have no end, are counted in `window` alone.
big count_of(state value, const cell_tree& cells, const rect& window);

constexpr bool reads_before(point a, point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// The corner of a quadrant of a node of that level, counted from the node's own.
constexpr point quadrant_corner(int quadrant, int level) {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {quadrant % 2 * half, quadrant / 2 * half};
}

} // namespace calclife
