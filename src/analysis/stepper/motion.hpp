#pragma once

#include "core/geometry.hpp"

namespace calclife {

/// Whether a rectangle that keeps moving by `speed` overlaps `fixed` after one or more moves.
bool ever_overlap(const rect& moving, point speed, const rect& fixed);

} // namespace calclife
