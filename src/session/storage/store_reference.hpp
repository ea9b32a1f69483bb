#pragma once

#include "session/storage/words.hpp"

#include <bitset>

namespace calclife {

/// Some places in the panel are blank for much of the time, and the user may put something there. This tells
/// which of them hold a value of CalcLife's: Rate, Window, Outside, Total, Minimum, Maximum and Change, and
/// then each line of the legend.
using panel_claims = std::bitset<16>;

std::string claims_text(const panel_claims& claims);
/// Empty if the text has been changed, as Replace All may do.
std::optional<panel_claims> parse_claims(std::string_view word);

/// The one line that the hidden cell `Life_Store` holds. It tells the sheet's universe from any other, ties
/// it to what was saved, and puts back counters that were typed over.
struct store_reference {
    int version = format_version;
    /// Tells apart the universes of one document.
    std::string identity;
    std::string key;
    ledger counters;
    /// The live cells outside the window.
    big outside = 0;
    /// Format 1 has none.
    std::optional<panel_claims> claims = panel_claims();
};

std::string serialise(const store_reference& line);
/// Returns nothing if the text is not such a line. Of one from a newer format, only the version is read.
std::optional<store_reference> parse_store_reference(const std::string& text);

} // namespace calclife
