#pragma once

// Sheets of results: a title, a line of explanation, a table and perhaps charts.

#include "app/sheets/page.hpp"
#include "core/language.hpp"

namespace calclife::app {

struct report {
    message title;
    message explanation;
    std::vector<message> headings;
    value_rows rows;
    /// One stands beside the table, and several stand above it.
    std::vector<chart_spec> charts;
    /// The number formats of some columns.
    std::map<int, std::string> formats;
    /// The name that the table will get, if it is to grow and its charts with it.
    std::string growing_as;

    /// Columns that say nothing. They are hidden, so that the others keep their places for formulas and
    /// scripts.
    std::vector<int> left_out;

    /// Further right or down, it leaves room for more.
    point corner{0, 3};

    /// Where the table goes, with its headings.
    rect table() const { return {corner.x, corner.y, std::ssize(headings), std::ssize(rows) + 1}; }
};

page report_page(language_pack language, const report& content);

} // namespace calclife::app
