#pragma once

// Patterns into and out of a universe. Rectangles and points are counted from the range's first cell.
// Each change is one Undo step, and a pattern that does not fit is refused, never cropped.

#include "engine/transform.hpp"
#include "formats/patterns/pattern.hpp"
#include "session/session.hpp"

#include <filesystem>

namespace calclife {

/// A pattern, and where to look for the rule file that it may name.
struct sourced_pattern {
    pattern content;
    rule_sources sources;
};

/// A name from the library, or text in any format.
sourced_pattern pattern_from_text(std::string_view text);
sourced_pattern pattern_from_file(const std::filesystem::path& file);

/// Replaces the content, takes the pattern's rule, edges and generation, and starts a new ledger.
void load(universe_session& universe, const sourced_pattern& source);
/// One of the patterns of a text that holds several, counted from 0.
sourced_pattern one_of_several(const sourced_pattern& source, std::size_t index);

/// Adds the live cells around `middle`, or as near to it as they fit. With `marked`, the cell there only
/// showed the place, and goes.
void stamp(universe_session& universe, const pattern& source, point middle, bool marked = false);
/// True for a live cell with none around it.
bool stands_alone(const universe_session& universe, point at);

/// Keeps a Golly rule file in the document, and makes it the rule.
void use_rule_file(universe_session& universe, const std::string& text);

/// Makes the pattern's rule that of the universe, whose cells stay.
void take_rule(universe_session& universe, const sourced_pattern& source);
/// The pattern as it can go into a universe of another rule. If it has states that this lacks, only the cells
/// that are alive under its `own` rule are left.
pattern live_cells_for(pattern source, const rule_spec& own, const rule_spec& other);
/// Of the whole range, it starts a new ledger.
void fill_at_random(universe_session& universe, const rect& area, double density, std::int64_t seed,
                    symmetry kind);

} // namespace calclife
