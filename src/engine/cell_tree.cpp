#include "engine/cell_tree.hpp"

#include "engine/tree_builder.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

namespace calclife {

namespace {

rect bounds_of(const cell_tree::leaf& cells) {
    unsigned columns = 0;
    unsigned rows = 0;
    for (unsigned i = 0; i < cells.size(); ++i) {
        const auto alive = static_cast<unsigned>(cells[i] != 0);
        columns |= alive << i % cell_tree::leaf_side;
        rows |= alive << i / cell_tree::leaf_side;
    }
    if (rows == 0)
        return {};
    const int x = std::countr_zero(columns);
    const int y = std::countr_zero(rows);
    return {x, y, static_cast<int>(std::bit_width(columns)) - x, static_cast<int>(std::bit_width(rows)) - y};
}

rect bounds_of(const cell_tree::nodes& content, cell_tree::id root, int level) {
    std::vector<rect> leaves;
    for (const auto& cells : content.leaves)
        leaves.push_back(bounds_of(cells));
    std::vector<rect> branches(content.branches.size());
    for (std::size_t i = 1; i < branches.size(); ++i) {
        const auto& node = content.branches[i];
        const auto& below = node.level - 1 == cell_tree::leaf_level ? leaves : branches;
        for (int q = 0; q < 4; ++q)
            if (node.children[q] != 0)
                branches[i] =
                    enclosing(branches[i], below[node.children[q]].moved(quadrant_corner(q, node.level)));
    }
    return level == cell_tree::leaf_level ? leaves[root] : branches[root];
}

/// Finds from the top down how often each node occurs, then weighs each leaf's cells by that.
state_counts counts_of(const cell_tree::nodes& content, cell_tree::id root, int level) {
    std::vector<big> leaves(content.leaves.size());
    std::vector<big> branches(content.branches.size());
    (level == cell_tree::leaf_level ? leaves : branches)[root] = 1;
    for (std::size_t i = branches.size() - 1; i > 0; --i) {
        const auto& node = content.branches[i];
        for (const cell_tree::id child : node.children)
            if (child != 0)
                (node.level - 1 == cell_tree::leaf_level ? leaves : branches)[child] += branches[i];
    }
    state_counts counts{};
    for (std::size_t i = 1; i < leaves.size(); ++i) {
        std::uint8_t ones = 0;
        state any = 0;
        for (const state value : content.leaves[i]) {
            ones += static_cast<int>(value == 1);
            any |= value;
        }
        counts[1] += leaves[i] * ones;
        if (any > 1)
            for (const state value : content.leaves[i])
                if (value > 1)
                    counts[value] += leaves[i];
    }
    return counts;
}

void walk(const cell_tree::nodes& content, cell_tree::id node, int level, point corner, const rect& area,
          const std::function<void(point, const cell_tree::leaf&)>& visit) {
    const std::int64_t side = std::int64_t{1} << level;
    if (node == 0 || corner.x >= area.right() || corner.y >= area.bottom() || corner.x + side <= area.x ||
        corner.y + side <= area.y)
        return;
    if (level == cell_tree::leaf_level) {
        visit(corner, content.leaves[node]);
        return;
    }
    for (int q = 0; q < 4; ++q)
        walk(content, content.branches[node].children[q], level - 1, corner + quadrant_corner(q, level), area,
             visit);
}

} // namespace

/// The summaries take a pass over all nodes, so each is made when first asked for.
struct cell_tree::shared {
    explicit shared(nodes all) : content(std::move(all)) {}

    nodes content;
    mutable std::once_flag bounds_once;
    mutable rect bounds;
    mutable std::once_flag counts_once;
    mutable std::unique_ptr<state_counts> counts;
};

cell_tree::cell_tree() : cell_tree({}, 0, leaf_level, {}) {}

cell_tree::cell_tree(nodes content, id root, int level, point origin)
    : shared_(std::make_shared<shared>(std::move(content))), root_(root), level_(level), origin_(origin) {}

cell_tree cell_tree::from_cells(std::span<const cell> cells) {
    tree_canvas canvas;
    for (const cell& one : cells)
        canvas.set(one.at, one.value);
    return std::move(canvas).finish();
}

cell_tree cell_tree::from_grid(const grid& cells, point corner) {
    tree_builder builder;
    std::vector<placed_node> leaves;
    for (std::int64_t y = 0; y < cells.height(); y += leaf_side)
        for (std::int64_t x = 0; x < cells.width(); x += leaf_side) {
            const rect part = intersection({x, y, leaf_side, leaf_side}, cells.area());
            leaf square{};
            for (std::int64_t row = 0; row < part.height; ++row)
                std::copy_n(&cells.cells()[(y + row) * cells.width() + x], part.width,
                            &square[row * leaf_side]);
            leaves.push_back({{x / leaf_side, y / leaf_side}, builder.add(square)});
        }
    return std::move(builder).assemble(std::move(leaves), leaf_level).moved(corner);
}

const cell_tree::nodes& cell_tree::content() const {
    return shared_->content;
}

std::size_t cell_tree::bytes() const {
    return sizeof(shared) + content().leaves.capacity() * sizeof(leaf) +
           content().branches.capacity() * sizeof(branch);
}

rect cell_tree::bounds() const {
    std::call_once(shared_->bounds_once, [&] { shared_->bounds = bounds_of(content(), root_, level_); });
    return empty() ? rect{} : shared_->bounds.moved(origin_);
}

const state_counts& cell_tree::counts() const {
    std::call_once(shared_->counts_once, [&] {
        shared_->counts = std::make_unique<state_counts>(counts_of(content(), root_, level_));
    });
    return *shared_->counts;
}

cell_tree cell_tree::moved(point by) const {
    cell_tree copy = *this;
    copy.origin_ = origin_ + by;
    return copy;
}

void cell_tree::for_each_leaf(const rect& area, const std::function<void(point, const leaf&)>& visit) const {
    walk(content(), root_, level_, origin_, area, visit);
}

grid cell_tree::read(const rect& area) const {
    grid window(area.width, area.height);
    for_each_leaf(area, [&](point corner, const leaf& square) {
        const rect part = intersection({corner.x, corner.y, leaf_side, leaf_side}, area);
        for (std::int64_t y = part.y; y < part.bottom(); ++y)
            std::copy_n(&square[(y - corner.y) * leaf_side + part.x - corner.x], part.width,
                        &window[point{part.x, y} - area.corner()]);
    });
    return window;
}

std::vector<cell> cell_tree::cells() const {
    std::vector<cell> live;
    for_each_leaf(bounds(), [&](point corner, const leaf& square) {
        for (int i = 0; i < 64; ++i)
            if (square[i] != 0)
                live.push_back({corner + point{i % leaf_side, i / leaf_side}, square[i]});
    });
    std::sort(live.begin(), live.end(),
              [](const cell& a, const cell& b) { return reads_before(a.at, b.at); });
    return live;
}

big count_of(state value, const cell_tree& cells, const rect& window) {
    if (value != 0)
        return cells.counts()[value];
    return big{window.width} * window.height -
           (window.holds(cells.bounds()) ? cells.population() : total(cells.read(window).counts()));
}

} // namespace calclife
