#pragma once

#include "engine/rule.hpp"

#include <optional>
#include <string_view>

namespace calclife {

/// Reads `R5,C0,M1,S34..58,B34..45,NM`, Evans's `5,34,45,34,58`, or HROT such as `R2,C2,S2-3,5,B3,N+`.
/// `tight` has no spaces. Empty if it is none of these; throws if it is a faulty one.
std::optional<rule_spec> parse_larger_than_life(std::string_view tight);

/// Sorts the spans, and joins those that touch.
std::vector<count_span> merged(std::vector<count_span> spans);

/// The rule of one transition. With range 1 it is usually a map, which runs faster.
rule_spec rule_from_wide(std::string name, const wide_count& wide);

} // namespace calclife
