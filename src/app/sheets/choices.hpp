#pragma once

// The values that lists suggest for the input cells, in the user's language.

#include "core/language.hpp"
#include "engine/transform.hpp"

namespace calclife::app {

std::vector<std::string> edges_choices(language_pack language);
std::vector<std::string> speed_choices();

/// In the order of `symmetry`.
std::vector<message> symmetry_choices();
/// The name that hobbyists give to the symmetry of a soup of that size, such as `C2_4`.
std::string symmetry_code(symmetry kind, std::int64_t width, std::int64_t height);

/// The total, the minimum, the maximum and the change of real numbers.
std::vector<message> number_labels();

} // namespace calclife::app
