#pragma once

#include "engine/rule.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace calclife {

/// Reads a rule that ends in History, Super or Investigator. `parse_base` reads what comes before that word.
/// Refuses a base that Golly would not allow: it must have two states, look at adjacent cells only, and lack
/// B0.
std::optional<rule_spec>
parse_marked(std::string_view words,
             const std::function<std::optional<rule_spec>(std::string_view)>& parse_base);

} // namespace calclife
