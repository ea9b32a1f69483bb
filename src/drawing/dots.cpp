// From far away, a node that is 8 dots wide looks like a leaf. So each such node is shrunk to a leaf once,
// however often it occurs, and the leaves are copied into place.

#include "drawing/dots.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace calclife {

namespace {

constexpr int side = cell_tree::leaf_side;

class dot_reader {
public:
    dot_reader(const cell_tree& cells, dot_grid& into) : content_(cells.content()), into_(into) {
        if (cells.counts()[1] == cells.population())
            return;
        for (const cell_tree::leaf& square : content_.leaves)
            leaf_states_.push_back(*std::max_element(square.begin(), square.end()));
        for (const cell_tree::branch& node : content_.branches) {
            const cell_tree::id child = *std::max_element(node.children.begin(), node.children.end());
            branch_states_.push_back(child == 0 ? 0 : state_in(child, node.level - 1));
        }
    }

    /// `corner` is in dots.
    void read(cell_tree::id node, int level, point corner) {
        const int dot_level = std::max(level - into_.shift, 0);
        const std::int64_t width = std::int64_t{1} << dot_level;
        const rect part = intersection({corner.x, corner.y, width, width}, into_.area);
        if (node == 0 || part.empty())
            return;
        if (dot_level > cell_tree::leaf_level) {
            for (int q = 0; q < 4; ++q)
                read(content_.branches[node].children[q], level - 1, corner + quadrant_corner(q, dot_level));
            return;
        }
        const auto [entry, added] = shrunk_.try_emplace(node);
        if (added)
            shrink(node, level, entry->second.data());
        for (std::int64_t y = part.y; y < part.bottom(); ++y) {
            const state* from = &entry->second[(y - corner.y) * side + part.x - corner.x];
            state* to = &into_.states[point{part.x, y} - into_.area.corner()];
            std::memcpy(to, from, part.width);
        }
    }

private:
    state state_in(cell_tree::id node, int level) const {
        if (leaf_states_.empty())
            return 1;
        return (level == cell_tree::leaf_level ? leaf_states_ : branch_states_)[node];
    }

    /// Draws a node into a leaf, from the place `out` on.
    void shrink(cell_tree::id node, int level, state* out) const {
        const int shift = into_.shift;
        if (level <= shift) {
            *out = state_in(node, level);
        } else if (level == cell_tree::leaf_level) {
            for (int i = 0; i < side * side; ++i) {
                state& dot = out[(i / side >> shift) * side + (i % side >> shift)];
                dot = std::max(dot, content_.leaves[node][i]);
            }
        } else {
            const int half = 1 << (level - 1 - shift);
            for (int q = 0; q < 4; ++q)
                if (const cell_tree::id child = content_.branches[node].children[q]; child != 0)
                    shrink(child, level - 1, out + q / 2 * half * side + q % 2 * half);
        }
    }

    const cell_tree::nodes& content_;
    dot_grid& into_;
    /// A state that each node has in it. Both are empty if every live cell is in state 1.
    std::vector<state> leaf_states_;
    std::vector<state> branch_states_;
    std::unordered_map<cell_tree::id, cell_tree::leaf> shrunk_;
};

} // namespace

dot_grid read_dots(const cell_tree& cells, const rect& area, int shift) {
    if (shift == 0)
        return {area, 0, cells.read(area)};
    dot_grid dots{area, shift, grid(area.width, area.height)};
    dot_reader(cells, dots)
        .read(cells.root(), cells.level(), {cells.origin().x >> shift, cells.origin().y >> shift});
    return dots;
}

} // namespace calclife
