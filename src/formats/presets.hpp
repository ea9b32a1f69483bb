#pragma once

#include "engine/rule.hpp"

#include <optional>

namespace calclife {

struct preset {
    std::string name;
    std::string french_name;
};

/// The rules to offer by name, the four founding ones first.
const std::vector<preset>& presets();

/// The rule of that name in either language, whatever its case, spaces and accents.
std::optional<rule> find_preset(std::string_view name);

} // namespace calclife
