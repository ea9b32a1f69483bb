#pragma once

// Reading and writing patterns in whichever format of the table suits.

#include "formats/patterns/pattern_format.hpp"

namespace calclife {

/// A row of pattern_formats.def. The extensions have no dot.
struct listed_format {
    const pattern_format* format;
    std::vector<std::string_view> own_extensions;
    /// Its own come first.
    std::vector<std::string_view> extensions;
};

const std::vector<listed_format>& pattern_formats();

/// Reads any format, chosen by content, in any encoding, gzipped or not.
pattern read_pattern(std::string_view bytes);
/// True for what is meant as a pattern, even a faulty one, and false for other text, such as prose, and for
/// other files. It looks only at the start.
bool looks_like_pattern(std::string_view bytes);

/// True if the name ends with an extension that only patterns have, in any case, and perhaps then with `.gz`.
bool is_pattern_file(std::string_view file_name);
/// The format that a file of that name is saved in. A final `.gz` is passed over: the caller applies `gzip`.
/// Refuses a name that no format which can be written has.
const pattern_format& format_to_save(std::string_view file_name);

/// Text that reads back with the same cells, rule, bounds, generation and position, for a rule of `states`
/// states. A format that always has coordinates gives a position to a pattern that had none. Refuses what the
/// format cannot hold, and text above `max_file_bytes`.
std::string write_pattern(const pattern& source, const pattern_format& format, int states);

} // namespace calclife
