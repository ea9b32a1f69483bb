#pragma once

// Patterns and rules out of a universe, in forms that other programs can run.

#include "formats/patterns/pattern.hpp"
#include "session/session.hpp"

#include <filesystem>

namespace calclife {

struct exported_text {
    std::string text;
    /// Says why other programs will not be able to run it, if that is so.
    std::optional<message> warning;
};

/// The whole pattern or, with `area`, the cells there, counted from the range's first. What is too large for
/// RLE comes as a macrocell file.
exported_text as_rle(universe_session& universe, const std::optional<rect>& area);
/// The extension chooses the format. A failure leaves an existing file whole. Returns a warning, as above.
std::optional<message> save(universe_session& universe, const std::filesystem::path& file,
                            const std::optional<rect>& area = {});

/// The file in which Golly looks for the rule of a pattern that `as_rle` has written. Refuses a rule that no
/// such file can express.
std::string rule_file_name(const universe_session& universe);
/// Writes the rule as a Golly rule file, under the name that the file has.
void export_rule(universe_session& universe, const std::filesystem::path& file);

/// True if the rule file that comes with a pattern is the one that this universe would write.
bool carries_rule_of(const pattern& content, const universe_session& universe);

} // namespace calclife
