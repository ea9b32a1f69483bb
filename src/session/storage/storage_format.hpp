#pragma once

// The text in which a document keeps a universe's state. docs/format.md gives the layout.

#include "session/model/universe_state.hpp"

namespace calclife {

constexpr int format_version = 1;

std::string serialise(const saved_state& saved);
/// Refuses damaged text, and a newer format.
saved_state parse_saved_state(std::string key, std::string_view text);

/// The one line that the hidden cell `Life_Store` holds. It follows a copied sheet and survives any file
/// format: it ties the sheet to its saved state, and puts back counters that were typed over.
struct store_reference {
    int version = format_version;
    /// Tells apart the universes of one document.
    std::string identity;
    std::string key;
    ledger counters;
    /// The live cells outside the window.
    big outside = 0;
};

std::string serialise(const store_reference& line);
/// Returns nothing if the text is not such a line. Of one from a newer format, only the version is read.
std::optional<store_reference> parse_store_reference(const std::string& text);

} // namespace calclife
