#pragma once

// What the worksheet functions share: their limits, and the reading of their arguments.

#include "engine/universe.hpp"
#include "functions/function.hpp"

namespace calclife::functions {

/// The most cells in an array that a function takes or returns.
constexpr std::int64_t max_array_cells = 1'048'576;

/// Refuses the call, as one with a bad argument, unless the condition holds.
void require(bool condition);

big whole_number(const cell_value& value);
/// A whole number that is not negative, or `otherwise` for an argument that was left out.
big count_or(const cell_value& value, big otherwise);
/// Empty for an argument that was left out.
std::string text_argument(const cell_value& value);
/// Refuses an array that is empty or above `max_array_cells`.
void check_size(big width, big height);

/// What the arguments `cells`, `rule` and `edges` say to run.
struct subject {
    universe_setup setup;
    cell_tree cells;

    /// The cells within the size of `setup`. Refuses more than an array can hold.
    grid whole() const;
};

/// `cells` are a range, or a pattern's name or text. `rule` is a table, a name or a rule string; left out, it
/// is that of the text, or else Life. `usual` are the edges when neither `edges` nor the text gives any.
subject subject_of(const call& given, edge_spec::shape usual);

/// Numbers that follow one another row by row, as an array of that width.
value_rows rows_of(std::int64_t width, const auto& values) {
    value_rows rows;
    for (auto row = values.begin(); row != values.end(); row += width) {
        rows.emplace_back();
        for (auto value = row; value != row + width; ++value)
            rows.back().emplace_back(static_cast<double>(*value));
    }
    return rows;
}

inline value_rows rows_of(const grid& cells) {
    return rows_of(cells.width(), cells.cells());
}

/// The table in `rule` or, if that is a single value, the rule called `name`.
rule_spec rule_of(const value_rows& rule, const std::string& name);

} // namespace calclife::functions
