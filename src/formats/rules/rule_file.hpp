#pragma once

#include "engine/rule.hpp"

#include <filesystem>
#include <optional>

namespace calclife {

constexpr std::size_t max_rule_file_bytes = 16 << 20;
/// After variables and symmetries are spelled out.
constexpr std::size_t max_rule_file_transitions = 1 << 18;

/// Reads a Golly rule file: its @RULE name, its first @TABLE or @TREE, its @COLORS and its @NAMES.
rule_spec parse_rule_file(std::string_view text);

/// As `find_rule_file`, but only in those folders.
std::optional<std::string> rule_file_in(std::string_view name,
                                        const std::vector<std::filesystem::path>& folders);

/// The text, as UTF-8, of `name`.rule in `first_folders`, else in the folders of CALCLIFE_RULE_PATH, else
/// in an installed Golly. A name cannot lead out of those folders.
std::optional<std::string> find_rule_file(std::string_view name,
                                          const std::vector<std::filesystem::path>& first_folders);

} // namespace calclife
