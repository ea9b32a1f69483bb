#pragma once

#include "core/language.hpp"
#include "engine/edges.hpp"

#include <string_view>
#include <utility>

namespace calclife {

/// What one of Golly's suffixes describes. Its top left cell is at (-width / 2, -height / 2) in a file.
struct bounded_grid {
    edge_spec edges;
    std::int64_t width = 0;
    std::int64_t height = 0;

    /// The size that a range needs for it. Along a tube, any will do, and it is that of `otherwise`.
    point size_or(point otherwise) const {
        return {edges.endless_x ? otherwise.x : width, edges.endless_y ? otherwise.y : height};
    }
    bool suits(point size) const { return size_or(size) == size; }
    bool operator==(const bounded_grid&) const = default;
};

/// Reads the edges of a `width` by `height` universe: blank for dead, a word in any language, or a
/// suffix of that size.
edge_spec parse_edges(std::string_view text, std::int64_t width, std::int64_t height);

/// The word for those edges where there is one, and otherwise the suffix.
std::string edges_text(const edge_spec& edges, std::int64_t width, std::int64_t height,
                       language_pack language);

/// Reads a suffix such as `T20+1,9`, with or without its colon.  A side of 0 has no end.
bounded_grid parse_suffix(std::string_view suffix);

/// Without the colon. The edges are not infinite.
std::string suffix_text(const bounded_grid& bounds);

/// The rule and its suffix, trimmed and without the colon. The suffix is empty if there is none.
std::pair<std::string, std::string> split_suffix(std::string_view rule_text);

} // namespace calclife
