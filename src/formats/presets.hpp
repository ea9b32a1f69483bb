#pragma once

#include "engine/rule.hpp"
#include "formats/cell_value.hpp"

#include <optional>

namespace calclife {

struct preset {
    std::string name;
    std::string french_name;
};

/// The rules to offer by name, the four founding ones first.
const std::vector<preset>& presets();

/// The name of a preset in that language, and otherwise the rule's own.
std::string name_in(language tongue, const rule& law);

/// The rule of that name in either language, whatever its case, spaces and accents.
std::optional<rule> find_preset(std::string_view name);

} // namespace calclife
