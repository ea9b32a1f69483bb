#pragma once

#include "calc/document/workbook.hpp"

#include <filesystem>

namespace calclife::calc {

/// Adds the sheets that an example's source describes, in the user's language. Within `act`.
/// examples/workbooks/README.md explains the notation. `room` is that of a window that is already open.
void build_example(workbook& book, const std::filesystem::path& source, std::optional<point> room);

} // namespace calclife::calc
