#pragma once

#include "calc/making/creation.hpp"
#include "session/commands/patterns.hpp"

namespace calclife::calc {

/// Adds a universe that suits a pattern, and loads it: its bounded grid if it has one, and otherwise a
/// window on the plane. Within `act`.
std::shared_ptr<bound_universe> open_pattern(workbook& book, sourced_pattern source);

/// Does what had to wait for the document's first view. Outside `act`.
void finish_opening(workbook& book);

/// Offers the viewer if the range does not show all the cells.
void offer_viewer_if_needed(workbook& book, const bound_universe& universe);

/// Lets a pattern use the rule files that the document's universes keep.
void share_rules(const workbook& book, sourced_pattern& source);

} // namespace calclife::calc
