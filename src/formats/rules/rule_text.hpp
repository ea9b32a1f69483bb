#pragma once

#include "engine/rule.hpp"
#include "formats/rules/presets.hpp"

#include <functional>
#include <optional>

namespace calclife {

/// Gives the text of a Golly rule file by name. Asked only for names that are neither a preset nor a
/// rule string.
using rule_finder = std::function<std::optional<std::string>(std::string_view name)>;

constexpr std::size_t max_rule_text = 4096;
constexpr std::size_t max_alternating_rules = 64;

/// Reads a preset, a rule string or the name of a rule file; blank means Life. The rule's `name` reads
/// back as the same rule. Refuses a name it does not know as `unknown_rule`, and a `:suffix`.
rule_spec parse_rule(std::string_view text, const rule_finder& find = {});

/// The rule string that other programs read as this rule, if there is one.
std::optional<std::string> golly_spelling(const rule_spec& rule);
/// The same, or else the rule's name.
std::string golly_name(const rule_spec& rule);

} // namespace calclife
