#include "formats/rule_table/table_header.hpp"

#include "core/error.hpp"
#include "formats/rule_table/table_cells.hpp"

namespace calclife {

namespace {

table_header headings_in(const value_rows& rows, std::size_t y) {
    table_header found{y};
    for (int which = 0; which < table_words::columns; ++which) {
        const std::size_t x = find_heading(rows[y], table_words::headers[which]);
        found.places[which] = x < rows[y].size() ? x : table_header::absent;
    }
    return found;
}

/// Notes stand beside a table, so a column within it that is none of ours is taken for a misspelling too.
void check_spelling(const table_header& head, const std::vector<cell_value>& row) {
    using namespace table_words;
    const auto refuse = [&](int which, std::size_t x) {
        throw error("table_missing_column", headers[which].words())
            .at({static_cast<std::int64_t>(x), static_cast<std::int64_t>(head.row)});
    };
    std::vector<std::size_t> known(head.places.begin(), head.places.end());
    std::erase(known, table_header::absent);
    const auto [first, last] = std::ranges::minmax(known);
    for (const bool by_spelling : {true, false})
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (is_blank(row[x]) || std::ranges::count(known, x) > 0)
                continue;
            const std::string typed = text::fold(text_of(row[x]));
            const auto starts_alike = [&](const std::string& word) {
                return typed.size() > 4 && word.starts_with(typed.substr(0, 5));
            };
            for (int which = 0; which < chance; ++which)
                if (const auto& words = headers[which].spellings();
                    !head.has(static_cast<column>(which)) &&
                    (by_spelling ? text::nearest(typed, words) || std::ranges::any_of(words, starts_alike)
                                 : x > first && x < last))
                    refuse(which, x);
        }
    if (!head.has(to) && !head.has(target))
        refuse(to, last);
}

} // namespace

table_header find_table_header(const value_rows& rows) {
    for (const int least : {3, 2})
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const table_header found = headings_in(rows, y);
            const auto classic = std::span(found.places).first(table_words::chance);
            if (std::ssize(classic) - std::ranges::count(classic, table_header::absent) < least)
                continue;
            check_spelling(found, rows[y]);
            return found;
        }
    throw error("table_no_header");
}

} // namespace calclife
