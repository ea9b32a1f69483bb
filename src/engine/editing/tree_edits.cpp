#include "engine/editing/tree_edits.hpp"

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/place.hpp"
#include "engine/tree_builder.hpp"

#include <algorithm>
#include <map>

namespace calclife {

namespace {

constexpr int square_side = cell_tree::leaf_side;

/// Drops the top nodes that have only one child, so that edits do not make a tree ever higher.
cell_tree trimmed(const cell_tree& cells) {
    if (cells.empty())
        return {};
    cell_tree::id root = cells.root();
    int level = cells.level();
    point origin = cells.origin();
    for (; level > cell_tree::leaf_level &&
           std::ranges::count(cells.content().branches[root].children, 0U) == 3;
         --level) {
        const auto& children = cells.content().branches[root].children;
        const auto* only = std::ranges::max_element(children);
        origin = origin + quadrant_corner(static_cast<int>(only - children.data()), level);
        root = *only;
    }
    if (level == cells.level())
        return cells;
    cell_tree::nodes content = cells.content();
    content.branches.resize(content.branches.size() - (cells.level() - level));
    return {std::move(content), root, level, origin};
}

/// Brings the nodes of one tree into a new one, each once. It may change the leaves and reorder the children
/// on the way.
class node_copier {
public:
    using leaf_change = std::function<cell_tree::leaf(const cell_tree::leaf&)>;

    node_copier(const cell_tree& from, tree_builder& into, leaf_change change = nullptr,
                std::array<int, 4> places = {0, 1, 2, 3})
        : from_(from.content()), into_(into), change_(std::move(change)), places_(places),
          leaves_(from_.leaves.size(), unknown), branches_(from_.branches.size(), unknown) {}

    cell_tree::id copy(cell_tree::id node, int level) {
        if (node == 0)
            return 0;
        cell_tree::id& known = (level == cell_tree::leaf_level ? leaves_ : branches_)[node];
        if (known != unknown)
            return known;
        if (level == cell_tree::leaf_level)
            return known = into_.add(change_ ? change_(from_.leaves[node]) : from_.leaves[node]);
        cell_tree::branch made{.level = level};
        for (int q = 0; q < 4; ++q)
            made.children[places_[q]] = copy(from_.branches[node].children[q], level - 1);
        return known = into_.add(made);
    }

private:
    static constexpr cell_tree::id unknown = UINT32_MAX;

    const cell_tree::nodes& from_;
    tree_builder& into_;
    leaf_change change_;
    std::array<int, 4> places_;
    std::vector<cell_tree::id> leaves_;
    std::vector<cell_tree::id> branches_;
};

class tree_cutter {
public:
    tree_cutter(const cell_tree& cells, bool keeps_inside)
        : cells_(cells), keeps_inside_(keeps_inside), copier_(cells, built_) {}

    cell_tree cut(const rect& area) && {
        const cell_tree::id root = cut(cells_.root(), cells_.level(),
                                       intersection(area, cells_.bounds()).moved(point{} - cells_.origin()));
        return trimmed(std::move(built_).finish(root, cells_.level(), cells_.origin()));
    }

private:
    /// `area` is counted from the node's corner.
    cell_tree::id cut(cell_tree::id node, int level, const rect& area) {
        const rect whole{0, 0, std::int64_t{1} << level, std::int64_t{1} << level};
        const rect part = intersection(area, whole);
        if (node == 0 || part.empty() || part == whole)
            return part.empty() != keeps_inside_ ? copier_.copy(node, level) : 0;
        if (level == cell_tree::leaf_level) {
            cell_tree::leaf square = cells_.content().leaves[node];
            for (int i = 0; i < square_side * square_side; ++i)
                square[i] =
                    part.contains({i % square_side, i / square_side}) == keeps_inside_ ? square[i] : 0;
            return built_.add(square);
        }
        const auto [known, is_new] = done_.try_emplace({node, part.x, part.y, part.width, part.height});
        if (is_new) {
            cell_tree::branch made{.level = level};
            for (int q = 0; q < 4; ++q)
                made.children[q] = cut(cells_.content().branches[node].children[q], level - 1,
                                       part.moved(point{} - quadrant_corner(q, level)));
            known->second = built_.add(made);
        }
        return known->second;
    }

    const cell_tree& cells_;
    bool keeps_inside_;
    tree_builder built_;
    node_copier copier_;
    std::map<std::array<std::int64_t, 5>, cell_tree::id> done_;
};

/// A square of the plane, as the four nodes of its own size over which it lies in some tree.
class tree_square {
public:
    /// The square holds all the tree's cells, and is at least as large as its root.
    tree_square(const cell_tree& cells, point corner, int level)
        : cells_(&cells), level_(level), offset_(corner - cells.origin()) {
        nodes_[(offset_.x < 0 ? 1 : 0) + (offset_.y < 0 ? 2 : 0)] =
            level > cells.level() ? above_root : cells.root();
        keep_offset_within();
    }

    const std::array<cell_tree::id, 4>& nodes() const { return nodes_; }
    bool empty() const { return nodes_ == std::array<cell_tree::id, 4>{}; }
    bool is_one_node() const { return offset_ == point{} && level_ <= cells_->level(); }

    tree_square quadrant(int q) const {
        tree_square part = *this;
        --part.level_;
        part.offset_ = offset_ + quadrant_corner(q, level_);
        for (int i = 0; i < 4; ++i) {
            const point at{(part.offset_.x >> part.level_) + i % 2, (part.offset_.y >> part.level_) + i / 2};
            part.nodes_[i] = child(nodes_[at.y / 2 * 2 + at.x / 2], at.y % 2 * 2 + at.x % 2);
        }
        part.keep_offset_within();
        return part;
    }

    cell_tree::leaf as_leaf() const {
        cell_tree::leaf square{};
        for (int i = 0; i < square_side * square_side; ++i) {
            const point at = offset_ + point{i % square_side, i / square_side};
            square[i] = cells_->content().leaves[nodes_[at.y / square_side * 2 + at.x / square_side]]
                                                [at.y % square_side * square_side + at.x % square_side];
        }
        return square;
    }

private:
    /// Stands for a node larger than the root, which has the root in its first corner.
    static constexpr cell_tree::id above_root = UINT32_MAX;

    cell_tree::id child(cell_tree::id node, std::int64_t q) const {
        if (node != above_root)
            return cells_->content().branches[node].children[q];
        return q != 0 ? 0 : level_ - 1 > cells_->level() ? above_root : cells_->root();
    }

    /// Forgets the nodes that the square does not reach.
    void keep_offset_within() {
        const std::int64_t mask = (std::int64_t{1} << level_) - 1;
        offset_ = {offset_.x & mask, offset_.y & mask};
        if (offset_.x == 0)
            nodes_[1] = nodes_[3] = 0;
        if (offset_.y == 0)
            nodes_[2] = nodes_[3] = 0;
    }

    const cell_tree* cells_;
    int level_;
    point offset_;
    std::array<cell_tree::id, 4> nodes_{};
};

class tree_joiner {
public:
    tree_joiner(const cell_tree& under, bool erases)
        : under_(under), erases_(erases), copier_(under, built_) {}

    /// The new tree is lined up with the lower one, whose nodes then stay as they are.
    cell_tree join(const cell_tree& over) && {
        const rect both = enclosing(under_.bounds(), over.bounds());
        const std::int64_t mask = (std::int64_t{1} << under_.level()) - 1;
        const point corner{both.x - ((both.x - under_.origin().x) & mask),
                           both.y - ((both.y - under_.origin().y) & mask)};
        int level = std::max(under_.level(), over.level());
        while (big{1} << level < std::max(big{both.right()} - corner.x, big{both.bottom()} - corner.y))
            if (++level > cell_tree::max_level)
                throw error("plane_too_wide");
        const cell_tree::id root = join({under_, corner, level}, {over, corner, level}, level);
        return trimmed(std::move(built_).finish(root, level, corner));
    }

private:
    using key = std::array<cell_tree::id, 9>;
    struct key_hash {
        std::size_t operator()(const key& parts) const {
            std::uint64_t sum = 0;
            for (const cell_tree::id part : parts)
                sum = sum * golden_gamma + part;
            return scramble(sum);
        }
    };

    cell_tree::id join(const tree_square& lower, const tree_square& upper, int level) {
        if (upper.empty() && (lower.empty() || lower.is_one_node()))
            return copier_.copy(lower.nodes()[0], level);
        // The offsets are the same throughout a level, so the nodes tell all.
        key parts{static_cast<cell_tree::id>(level)};
        std::ranges::copy(upper.nodes(), std::ranges::copy(lower.nodes(), parts.begin() + 1).out);
        if (const auto known = done_.find(parts); known != done_.end())
            return known->second;
        if (level == cell_tree::leaf_level) {
            cell_tree::leaf square = lower.as_leaf();
            std::ranges::transform(square, upper.as_leaf(), square.begin(),
                                   [&](state old, state top) -> state {
                                       return top == 0 ? old : erases_ ? 0 : top;
                                   });
            return done_[parts] = built_.add(square);
        }
        cell_tree::branch made{.level = level};
        for (int q = 0; q < 4; ++q)
            made.children[q] = join(lower.quadrant(q), upper.quadrant(q), level - 1);
        return done_[parts] = built_.add(made);
    }

    const cell_tree& under_;
    bool erases_;
    tree_builder built_;
    node_copier copier_;
    std::unordered_map<key, cell_tree::id, key_hash> done_;
};

/// Where a cell of a square of that side goes, if the square stays in its place.
point within_square(reflection how, point at, std::int64_t side) {
    return how(at) + point{how.negates_x ? side - 1 : 0, how.negates_y ? side - 1 : 0};
}

} // namespace

cell_tree cells_inside(const cell_tree& cells, const rect& area) {
    return area.holds(cells.bounds()) ? cells : tree_cutter(cells, true).cut(area);
}

cell_tree cells_outside(const cell_tree& cells, const rect& area) {
    return intersection(area, cells.bounds()).empty() ? cells : tree_cutter(cells, false).cut(area);
}

cell_tree overlaid(const cell_tree& under, const cell_tree& over) {
    return under.empty() ? over : over.empty() ? under : tree_joiner(under, false).join(over);
}

cell_tree erased(const cell_tree& under, const cell_tree& over) {
    return intersection(under.bounds(), over.bounds()).empty() ? under : tree_joiner(under, true).join(over);
}

point reflection::operator()(point at) const {
    at = transposes ? point{at.y, at.x} : at;
    return {negates_x ? -at.x : at.x, negates_y ? -at.y : at.y};
}

cell_tree reflected(const cell_tree& cells, reflection how) {
    const auto index_after = [&](int index, int side) {
        const point to = within_square(how, {index % side, index / side}, side);
        return static_cast<int>(to.y * side + to.x);
    };
    const auto change = [&](const cell_tree::leaf& square) {
        cell_tree::leaf made{};
        for (int i = 0; i < square_side * square_side; ++i)
            made[index_after(i, square_side)] = square[i];
        return made;
    };
    tree_builder built;
    const cell_tree::id root =
        node_copier(cells, built, change,
                    {index_after(0, 2), index_after(1, 2), index_after(2, 2), index_after(3, 2)})
            .copy(cells.root(), cells.level());
    return std::move(built).finish(
        root, cells.level(), how(cells.origin()) - within_square(how, {}, std::int64_t{1} << cells.level()));
}

cell_tree with_states(const cell_tree& cells, const std::array<state, max_states>& table) {
    const auto change = [&](cell_tree::leaf square) {
        for (state& value : square)
            value = value == 0 ? 0 : table[value];
        return square;
    };
    tree_builder built;
    const cell_tree::id root = node_copier(cells, built, change).copy(cells.root(), cells.level());
    return trimmed(std::move(built).finish(root, cells.level(), cells.origin()));
}

} // namespace calclife
