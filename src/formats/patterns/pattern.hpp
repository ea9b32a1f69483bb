#pragma once

#include "core/error.hpp"
#include "engine/cell_tree.hpp"
#include "engine/rule.hpp"
#include "engine/universe.hpp"
#include "formats/rules/edges_text.hpp"

namespace calclife {

/// What a pattern file says.
struct pattern {
    cell_tree cells;
    /// As the file spells it, without its suffix. It may name no known rule.
    std::optional<std::string> rule_text;
    std::optional<bounded_grid> bounds;
    std::optional<big> generation;
    /// The cells carry the file's own coordinates. With `bounds` those are Golly's, in which the grid's top
    /// left cell is (-width / 2, -height / 2).
    bool positioned = false;
    /// Valid UTF-8 with no control characters, like each comment.
    std::string name;
    std::vector<std::string> comments;
    /// A Golly rule file that follows the cells in RLE, from its `@RULE` on.
    std::string rule_file;
    /// For text that holds several patterns in RLE, the text of each. This is the first of them.
    std::vector<std::string> all_in_text;
};

constexpr std::size_t max_patterns_in_text = 1000;

/// A run in RLE, and so the width or height of a pattern that is written as RLE.
constexpr std::int64_t max_run_length = 2'000'000'000;
/// The 8 by 8 squares that hold a live cell, in a file that lists its cells. Writing allows a quarter of
/// that, since moving a pattern can split each square in four.
constexpr std::size_t max_listed_squares = 1 << 19;
constexpr std::int64_t max_listed_cells = 1 << 23;
/// Text with no header, such as a picture or a grid, which takes longest to make out.
constexpr std::size_t max_unheaded_bytes = 20 << 20;
constexpr std::size_t max_macrocell_nodes = 1 << 22;

/// Refuses cells in a state that the rule does not have.
void check_states(const pattern& source, const rule_spec& rule);

/// The offset that puts the cells in a universe: where Golly puts them if `bounds` has that size
/// and they stay inside, and otherwise in the centre. Refuses as `pattern_does_not_fit`, whose first two
/// arguments are the width and height needed.
point placement(const pattern& source, const universe_setup& setup);

} // namespace calclife
