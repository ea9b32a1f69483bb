#pragma once

#include "engine/rule.hpp"

#include <optional>

namespace calclife {

/// One notation for rule strings. Each family defines `const rule_family <name>_family` in a file of its
/// own, and has a row in rule_families.def. Presets are tried first, and `:` and `|` belong to `parse_rule`.
struct rule_family {
    /// Reads text that has no spaces, in any case. Returns nothing if the text is not in this notation, and
    /// throws `error` if it is but is faulty. The rule's `name` must read back as the same rule.
    std::optional<rule_spec> (*parse)(std::string_view text);
    /// Whether pattern files get the rule's name as it stands. Otherwise they get Golly's spelling of the
    /// rule's transitions where there is one, and failing that the name.
    bool name_goes_in_files = false;
};

#define RULE_FAMILY(name) extern const rule_family name##_family;
#include "formats/families/rule_families.def"
#undef RULE_FAMILY

} // namespace calclife
