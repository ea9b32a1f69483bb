#pragma once

// What the worksheet functions compute. Each refuses a bad argument.

#include "analysis/census.hpp"
#include "formats/cell_value.hpp"
#include "formats/pattern.hpp"

#include <chrono>

namespace calclife::worksheet {

/// One call works for this long at most, so that a formula cannot hang a recalculation.
constexpr std::chrono::seconds time_limit{3};
/// The most cells in an array that a function takes or returns.
constexpr std::int64_t max_array_cells = 1'048'576;
constexpr big default_limit = 100'000;

/// The arguments that say what to run. An omitted one is empty.
struct subject {
    /// Cells, or one value that is a pattern's name or text.
    value_rows cells;
    /// A rule table, or one value that is a rule's name or string. Omitted, it is that of the text, or Life.
    value_rows law;
    cell_value border;
};

value_rows step(const subject& what, const cell_value& generations);
value_rows neighbours(const subject& what);

struct counters {
    big population;
    big births;
    big deaths;
};
counters count(const subject& what, const cell_value& generations);

struct cycle {
    big lifespan;
    big period;
};
/// Empty if there is none within `limit`, or within the time limit.
std::optional<cycle> final_cycle(const subject& what, const cell_value& limit);

message identify(const subject& what);
/// Name, apgcode and count.
value_rows census(const subject& what, language tongue);
value_rows pattern_cells(const std::string& text);
std::string rle(const subject& what);
value_rows soup(double rows, double columns, double density, double seed);

/// An object without a name has its apgcode for one.
std::string census_name(const census_row& row, language tongue);
/// A name from the library, or text in any format.
pattern pattern_named_or_written(std::string_view text);

} // namespace calclife::worksheet
