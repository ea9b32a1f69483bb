#pragma once

#include "engine/edges.hpp"
#include "engine/rule.hpp"

#include <memory>

namespace calclife {

/// The rule to run with those edges. It is `rule` itself, unless that would fill an endless universe at once.
///
/// Such a rule is emulated as in Golly, if it has two states: the live cells are those that differ from the
/// background. That background is dead at even generations and alive at odd ones, or else alive all along.
std::shared_ptr<const rule_spec> rule_for_edges(std::shared_ptr<const rule_spec> rule,
                                                const edge_spec& edges);

} // namespace calclife
