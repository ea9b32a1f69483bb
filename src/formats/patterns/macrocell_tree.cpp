#include "formats/patterns/macrocell_tree.hpp"

#include "engine/tree_builder.hpp"
#include "formats/patterns/pattern.hpp"

#include <algorithm>

namespace calclife {

namespace {

using id = cell_tree::id;
using quad = std::array<id, 4>;
constexpr int side = cell_tree::leaf_side;

/// Cuts a node out of a 2 by 2 block of nodes of its own size, at an offset. The offset within each level
/// is the same everywhere, so a block that comes up again gives the same node and the tree stays shared.
class tree_shifter {
public:
    /// Above its own level, the source is its root in the top left corner of ever larger empty nodes.
    tree_shifter(const cell_tree& source, point offset) : source_(&source), offset_(offset) {}

    id cut(const quad& around, int level) {
        if (around == quad{})
            return 0;
        if (const auto known = memory_.find({level, around}); known != memory_.end())
            return known->second;
        if (memory_.size() > max_macrocell_nodes)
            throw error("pattern_too_many_nodes", max_macrocell_nodes);
        const id made = level == cell_tree::leaf_level ? cut_leaf(around) : cut_branch(around, level);
        memory_[{level, around}] = made;
        return made;
    }

    tree_builder builder;

private:
    id cut_leaf(const quad& around) {
        cell_tree::leaf cells{};
        for (int i = 0; i < 64; ++i) {
            const std::int64_t x = i % side + (offset_.x & 7);
            const std::int64_t y = i / side + (offset_.y & 7);
            cells[i] = source_->content().leaves[around[y / side * 2 + x / side]][y % side * side + x % side];
        }
        return builder.add(cells);
    }

    id cut_branch(const quad& around, int level) {
        cell_tree::branch made{.level = level};
        for (int q = 0; q < 4; ++q) {
            quad inner{};
            for (int i = 0; i < 4; ++i) {
                const std::int64_t x = q % 2 + i % 2 + (offset_.x >> (level - 1) & 1);
                const std::int64_t y = q / 2 + i / 2 + (offset_.y >> (level - 1) & 1);
                const id parent = around[y / 2 * 2 + x / 2];
                const quad children =
                    level > source_->level() ? quad{parent} : source_->content().branches[parent].children;
                inner[i] = children[y % 2 * 2 + x % 2];
            }
            made.children[q] = cut(inner, level - 1);
        }
        return builder.add(made);
    }

    const cell_tree* source_;
    point offset_;
    std::map<std::pair<int, quad>, id> memory_;
};

class line_writer {
public:
    line_writer(const cell_tree::nodes& content, bool picture_leaves)
        : content_(&content), picture_leaves_(picture_leaves), leaves_(content.leaves.size()),
          branches_(content.branches.size()) {}

    /// Returns the node's number in the file.
    id write(id node, int level) {
        id& number = (level == cell_tree::leaf_level ? leaves_ : branches_)[node];
        if (node == 0 || number != 0)
            return number;
        if (level == cell_tree::leaf_level)
            return number = picture_leaves_ ? write_picture(content_->leaves[node])
                                            : write_square(content_->leaves[node], 0, level);
        quad parts{};
        for (int q = 0; q < 4; ++q)
            parts[q] = write(content_->branches[node].children[q], level - 1);
        return number = write_numbers(level, parts);
    }

    std::string lines;

private:
    id end_line() {
        lines += '\n';
        if (count_ == max_macrocell_nodes)
            throw error("pattern_too_many_nodes", max_macrocell_nodes);
        return ++count_;
    }

    id write_numbers(int level, const quad& parts) {
        lines += std::to_string(level);
        for (const id part : parts)
            lines += ' ' + std::to_string(part);
        return end_line();
    }

    id write_picture(const cell_tree::leaf& cells) {
        for (int i = 0; i < 64; ++i) {
            lines += cells[i] != 0 ? '*' : '.';
            if (i % side == side - 1)
                lines.erase(lines.find_last_not_of('.') + 1) += '$';
        }
        lines.erase(lines.find_last_not_of('$') + 2);
        return end_line();
    }

    id write_square(const cell_tree::leaf& cells, int corner, int level) {
        if (level == 0)
            return cells[corner];
        quad parts{};
        for (int q = 0; q < 4; ++q)
            parts[q] = write_square(cells, corner + ((q / 2 * side + q % 2) << (level - 1)), level - 1);
        if (parts == quad{})
            return 0;
        id& number = squares_[{level, parts}];
        return number != 0 ? number : number = write_numbers(level, parts);
    }

    const cell_tree::nodes* content_;
    bool picture_leaves_;
    std::vector<id> leaves_;
    std::vector<id> branches_;
    std::map<std::pair<int, quad>, id> squares_;
    id count_ = 0;
};

} // namespace

cell_tree aligned_for_macrocell(const cell_tree& cells) {
    if (cells.empty())
        return cells;
    const rect box = cells.bounds();
    const std::int64_t reach = std::max({-box.x, 1 - box.y, box.right(), box.bottom()});
    int level = std::max(cells.level(), cell_tree::leaf_level + 1);
    while (level < cell_tree::max_level && -macrocell_corner(level).x < reach)
        ++level;
    const point offset = macrocell_corner(level) - cells.origin();
    quad around{};
    around[(offset.y < 0 ? 2 : 0) + (offset.x < 0 ? 1 : 0)] = cells.root();
    tree_shifter shifter(cells, offset);
    const id root = shifter.cut(around, level);
    return std::move(shifter.builder).finish(root, level, macrocell_corner(level));
}

std::string macrocell_lines(const cell_tree& cells, bool picture_leaves) {
    line_writer writer(cells.content(), picture_leaves);
    writer.write(cells.root(), cells.level());
    return std::move(writer.lines);
}

} // namespace calclife
