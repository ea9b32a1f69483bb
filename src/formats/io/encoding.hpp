#pragma once

#include <string>
#include <string_view>

namespace calclife {

/// Text as valid UTF-8 with no byte order mark. Reads UTF-16 and UTF-32 of either byte order, with or
/// without a mark, and takes any byte that is not UTF-8 as Windows-1252.
std::string to_utf8(std::string_view bytes);

} // namespace calclife
