#pragma once

// What a document keeps about a universe besides its cells. docs/format.md gives the layout.

#include "session/moment.hpp"

#include <map>

namespace calclife {

constexpr int format_version = 1;

/// The text of Golly rule files, by rule name.
using rule_files = std::map<std::string, std::string>;

/// Kept in the document's store under `key`. It never changes, so copies of a sheet can share it.
struct record {
    std::string key;
    moment now;
    /// Missing when the file format has lost it.
    std::optional<moment> seed;
    std::shared_ptr<const rule_files> rules = std::make_shared<rule_files>();
};

std::string serialise(const record& saved);
/// Refuses damaged text, and a newer format.
record parse_record(std::string key, std::string_view text);

/// The one line that the hidden cell `Life_Store` holds. It follows a copied sheet and survives any file
/// format: it ties the sheet to its record, and puts back counters that were typed over.
struct receipt {
    int version = format_version;
    /// Tells apart the universes of one document.
    std::string identity;
    std::string key;
    ledger accounts;
    /// The live cells outside the window.
    big outside = 0;
};

std::string serialise(const receipt& line);
/// Empty if the text is not a receipt. Of a newer one, only the version is read.
std::optional<receipt> parse_receipt(const std::string& text);

/// Sixteen random hexadecimal digits.
std::string new_key();

} // namespace calclife
