#pragma once

#include "formats/io/files.hpp"

namespace calclife {

bool is_gzip(std::string_view bytes);

std::string gzip(std::string_view bytes);

/// Refuses damaged data, and stops with a refusal as soon as more than `limit` bytes have come out.
std::string gunzip(std::string_view bytes, std::size_t limit = max_file_bytes);

} // namespace calclife
