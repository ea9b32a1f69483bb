#pragma once

#include "app/document/document.hpp"

namespace calclife::app {

/// Adds a universe that suits a pattern, and loads it: its bounded grid if it has one, and otherwise a
/// window on the plane. Within `act`.
std::shared_ptr<sheet_universe> open_pattern(document& book, sourced_pattern source);

/// Offers the viewer if the range does not show all the cells, and opens it on a pattern that is far larger.
void offer_viewer_if_needed(document& book, const sheet_universe& universe);

/// Lets a pattern use the rule files that the document's universes keep.
void share_rules(const document& book, sourced_pattern& source);

} // namespace calclife::app
