#pragma once

// What the writers of pattern formats share. Each function that returns a line gives it with its line end,
// or gives nothing if there is nothing to say.

#include "formats/patterns/pattern.hpp"

#include <algorithm>

namespace calclife::writing {

/// Refuses text above `max_file_bytes`.
void check_size(const std::string& written);

/// The rule with its bounded grid's suffix, after `prefix`.
std::string rule_line(std::string_view prefix, const pattern& source);
/// The name and the comments, a line each.
std::string notes(const pattern& source, std::string_view name_prefix, std::string_view comment_prefix);
/// Golly's `#CXRLE` line, after `prefix`.
std::string extended_line(std::string_view prefix, std::optional<point> corner,
                          std::optional<big> generation);
/// The top left corner of the live cells, if the pattern has a position.
std::optional<point> corner_of(const pattern& source);

/// Calls `visit(point, state)` for the live cells in reading order, in memory that follows the leaves rather
/// than the cells.
template <typename Visit>
void for_each_cell(const cell_tree& cells, Visit visit) {
    std::vector<std::pair<point, const cell_tree::leaf*>> leaves;
    cells.for_each_leaf(cells.bounds(), [&](point corner, const cell_tree::leaf& square) {
        if (leaves.size() == max_listed_squares / 4)
            throw error("pattern_too_large_to_write");
        leaves.emplace_back(corner, &square);
    });
    // The walk meets the leaves of one band from west to east.
    std::stable_sort(leaves.begin(), leaves.end(),
                     [](const auto& a, const auto& b) { return a.first.y < b.first.y; });
    for (auto band = leaves.begin(); band != leaves.end();) {
        const auto end =
            std::find_if(band, leaves.end(), [&](const auto& one) { return one.first.y != band->first.y; });
        for (int y = 0; y < cell_tree::leaf_side; ++y)
            for (auto one = band; one != end; ++one)
                for (int x = 0; x < cell_tree::leaf_side; ++x)
                    if (const state value = (*one->second)[y * cell_tree::leaf_side + x]; value != 0)
                        visit(one->first + point{x, y}, value);
        band = end;
    }
}

} // namespace calclife::writing
