#pragma once

#include "core/cell_value.hpp"
#include "formats/rule_table/table_words.hpp"

namespace calclife {

/// Where the headings of a rule table are.
struct table_header {
    static constexpr std::size_t absent = SIZE_MAX;

    std::size_t row = 0;
    /// The column of each heading, or `absent`.
    std::array<std::size_t, table_words::columns> places{};

    bool has(table_words::column which) const { return places[which] != absent; }
};

/// The first row with three headings or, failing that, with two. A table may leave out the columns that it
/// does not use, so this refuses a heading that may be a misspelling of one of those.
table_header find_table_header(const value_rows& rows);

} // namespace calclife
