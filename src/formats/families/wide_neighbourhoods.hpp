#pragma once

#include "engine/rule.hpp"

#include <string_view>

namespace calclife {

constexpr int max_range = 500;

/// Gives `wide` the neighbourhood that follows the N of a rule string, such as `M`, `+`, `@891891` or
/// `W121202121`. Its range and `counts_middle` are set already. Refuses one that it does not know.
void set_neighbourhood(wide_count& wide, std::string_view name);

/// For one digit of each state.
void set_state_weights(wide_count& wide, std::string_view digits);

} // namespace calclife
