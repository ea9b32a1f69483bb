#pragma once

#include "engine/plane_limits.hpp"

namespace calclife {

/// A universe without edges, for a rule that has no `births_from_nothing`.
std::unique_ptr<universe> make_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells,
                                     const plane_options& options = {});

} // namespace calclife
