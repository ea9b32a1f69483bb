#pragma once

// The values that lists suggest for the input cells, in the user's language.

#include "formats/cell_value.hpp"

namespace calclife::calc {

std::vector<std::string> rule_choices(language tongue);
std::vector<std::string> edges_choices(language tongue);
std::vector<std::string> speed_choices();

} // namespace calclife::calc
