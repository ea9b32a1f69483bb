#pragma once

// Writing a rule so that other programs can run it.

#include "engine/rule.hpp"

#include <optional>

namespace calclife {

/// The text of a Golly rule file called `name` that steps as `rule` does. Refuses a rule that no such file
/// can express, and a name that Golly would not find.
std::string write_rule_file(const rule_spec& rule, const std::string& name);

/// A rule as a pattern file gives it.
struct portable_rule {
    std::string name;
    /// The rule file that goes with the name. It is empty if other programs know the name as it is.
    std::string file;
};

/// `own_file` is the rule file that the rule was read from, if any. Refuses as `write_rule_file` does.
portable_rule make_portable(const rule_spec& rule, const std::optional<std::string>& own_file);

/// The name under which `make_portable` would give the rule a file. Refuses as `write_rule_file` does.
std::string name_for_rule_file(const rule_spec& rule);

} // namespace calclife
