#pragma once

#include "engine/rule.hpp"

#include <optional>

namespace calclife {

constexpr int max_range = 500;

/// Reads `R5,C0,M1,S34..58,B34..45,NM` or Evans's `5,34,45,34,58`; `tight` has no spaces.
/// Empty if it is neither; throws if it is a faulty one.
std::optional<wide_count> parse_larger_than_life(std::string_view tight);

std::string spell(const wide_count& wide);

} // namespace calclife
