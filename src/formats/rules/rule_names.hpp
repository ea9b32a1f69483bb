#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace calclife {

/// A name that hobbyists use for a rule string. Unlike a preset, it is the same in every language, and no
/// list offers it.
struct named_rule {
    std::string_view name;
    std::string_view notation;
};

std::span<const named_rule> named_rules();

/// `folded` is as `text::fold` gives it.
std::optional<named_rule> find_named_rule(std::string_view folded);

} // namespace calclife
