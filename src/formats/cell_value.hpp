#pragma once

#include <string>
#include <variant>
#include <vector>

namespace calclife {

/// What a spreadsheet cell holds: nothing, a number (TRUE is 1), or text in UTF-8.
using cell_value = std::variant<std::monostate, double, std::string>;

/// The values of a range, row by row.
using value_rows = std::vector<std::vector<cell_value>>;

/// The language of names and keywords that are written into cells. Both are always read.
enum class language { english, french };

} // namespace calclife
