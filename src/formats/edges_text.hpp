#pragma once

#include "engine/edges.hpp"
#include "formats/cell_value.hpp"

#include <string_view>
#include <utility>

namespace calclife {

/// What one of Golly's suffixes describes. Its top left cell is at (-width / 2, -height / 2) in a file.
struct bounded_grid {
    edges border;
    std::int64_t width = 0;
    std::int64_t height = 0;

    bool operator==(const bounded_grid&) const = default;
};

/// Reads the edges of a `width` by `height` universe: blank for dead, a word in either language, or a
/// suffix of that size.
edges parse_edges(std::string_view text, std::int64_t width, std::int64_t height);

/// The word for those edges where there is one, and otherwise the suffix.
std::string edges_text(const edges& border, std::int64_t width, std::int64_t height, language tongue);

/// Reads a suffix such as `T20+1,9`, with or without its colon. Refuses tubes.
bounded_grid parse_suffix(std::string_view suffix);

/// Without the colon. The edges are not infinite.
std::string suffix_text(const bounded_grid& bounds);

/// The rule and its suffix, trimmed and without the colon. The suffix is empty if there is none.
std::pair<std::string, std::string> split_suffix(std::string_view rule_text);

} // namespace calclife
