#pragma once

#include "core/error.hpp"
#include "engine/cell_tree.hpp"
#include "engine/ledger.hpp"

#include <functional>
#include <ostream>

namespace calclife {

std::ostream& operator<<(std::ostream& out, const point& p);
std::ostream& operator<<(std::ostream& out, const rect& area);
std::ostream& operator<<(std::ostream& out, const grid& cells);
std::ostream& operator<<(std::ostream& out, const ledger& counters);
std::ostream& operator<<(std::ostream& out, const message& words);

namespace testing {

/// A grid from rows of `.` and digits, separated by `/`; `o` is state 1.
grid picture(std::string_view rows);

/// A square of 2^level cells, with a blinker in every 8 by 8.
cell_tree field_of_blinkers(int level);

/// The id of the refusal that `action` throws, or an empty string if it throws none.
std::string refusal_of(const std::function<void()>& action);

} // namespace testing
} // namespace calclife
