#pragma once

#include "core/language.hpp"
#include "engine/rule.hpp"

#include <optional>

namespace calclife {

/// The names of the rules to offer, the four founding ones first.
std::vector<std::string> presets(language_pack language = {});

/// The name of a preset in that language, and otherwise the rule's own.
std::string name_in(language_pack language, const rule_spec& rule);

/// The name that someone who typed an unknown one may have meant.
std::optional<std::string> nearest_rule_name(std::string_view name);

/// The rule of that name in any language, whatever its case, spaces and accents.
std::optional<rule_spec> find_preset(std::string_view name);

} // namespace calclife
