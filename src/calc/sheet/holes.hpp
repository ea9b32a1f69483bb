#pragma once

#include "calc/sheet/cells.hpp"

namespace calclife::calc {

/// Cutting cells out of a universe, or pasting others into it, leaves holes that have Calc's default style.
/// This returns the writes that give them the universe's formats again, and changes no content. Make each
/// `unrecorded`.
std::vector<std::function<void()>> writes_to_fill_holes(const model_ref& model, const range_ref& universe);

} // namespace calclife::calc
