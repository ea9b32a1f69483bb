#include "drawing/dots.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

/// Goes down a tree as far as nodes that are no larger than a dot.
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

    void read(cell_tree::id node, int level, point corner) {
        const int shift = into_.shift;
        const std::int64_t last = (std::int64_t{1} << level) - 1;
        const rect& area = into_.area;
        if (corner.x >> shift >= area.right() || corner.y >> shift >= area.bottom() ||
            (corner.x + last) >> shift < area.x || (corner.y + last) >> shift < area.y)
            return;
        if (level <= shift) {
            plot(corner, state_in(node, level));
        } else if (level == cell_tree::leaf_level) {
            read_leaf(content_.leaves[node], corner);
        } else {
            for (int q = 0; q < 4; ++q)
                if (const cell_tree::id child = content_.branches[node].children[q];
                    child != 0 && level - 1 == shift)
                    plot(corner + quadrant_corner(q, level), state_in(child, shift));
                else if (child != 0)
                    read(child, level - 1, corner + quadrant_corner(q, level));
        }
    }

private:
    state state_in(cell_tree::id node, int level) const {
        if (leaf_states_.empty())
            return 1;
        return (level == cell_tree::leaf_level ? leaf_states_ : branch_states_)[node];
    }

    void plot(point cell, state value) {
        if (const point dot{cell.x >> into_.shift, cell.y >> into_.shift}; into_.area.contains(dot))
            into_.states[dot - into_.area.corner()] = value;
    }

    void read_leaf(const cell_tree::leaf& square, point corner) {
        for (int y = 0; y < cell_tree::leaf_side; ++y) {
            const state* row = &square[std::size_t{cell_tree::leaf_side} * y];
            std::uint64_t any = 0;
            std::memcpy(&any, row, sizeof any);
            for (int x = 0; any != 0 && x < cell_tree::leaf_side; ++x)
                if (row[x] != 0)
                    plot(corner + point{x, y}, row[x]);
        }
    }

    const cell_tree::nodes& content_;
    dot_grid& into_;
    /// A state that each node has in it. Both are empty if every live cell is in state 1.
    std::vector<state> leaf_states_;
    std::vector<state> branch_states_;
};

} // namespace

dot_grid read_dots(const cell_tree& cells, const rect& area, int shift) {
    if (shift == 0)
        return {area, 0, cells.read(area)};
    dot_grid dots{area, shift, grid(area.width, area.height)};
    if (!cells.empty())
        dot_reader(cells, dots).read(cells.root(), cells.level(), cells.origin());
    return dots;
}

} // namespace calclife
