#pragma once

// Small tools for reading UTF-8 text. Views that they return point into their argument.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace calclife::text {

inline constexpr auto npos = std::string_view::npos;

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
}

/// The size in bytes of the space that starts `words`, or 0. Unicode's spaces count, the invisible too.
std::size_t leading_space(std::string_view words);
std::string_view trim(std::string_view words);
std::string without_spaces(std::string_view words);
std::string lower(std::string_view words);

/// The form in which names are compared: lower case, with no accents, spaces, hyphens or apostrophes.
std::string fold(std::string_view name);

/// The first of `names` that takes the fewest slips of the keyboard to turn into `typed`, if those are few.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& names);

/// Removes `prefix` from `words` if it is there, in any case.
bool take(std::string_view& words, std::string_view prefix);
/// Removes the first line, which ends with LF, CR LF or CR, and returns it without its end.
std::string_view take_line(std::string_view& words);
/// Removes the leading digits and returns their value; takes nothing if there are none or over 18.
std::optional<std::int64_t> take_number(std::string_view& words);

/// Digits with an optional sign, and nothing else.
std::optional<std::int64_t> integer(std::string_view words);

/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view words, char separator);
/// The parts between any of `separators`, without empty ones.
std::vector<std::string_view> tokens(std::string_view words, std::string_view separators = " \t");

/// The size in bytes of the well-formed UTF-8 character that starts `words`, or 0.
std::size_t character_size(std::string_view words);
/// The first characters as valid UTF-8, to quote in a message.
std::string excerpt(std::string_view words, int most = 60);
/// Takes back what a spreadsheet's AutoCorrect does to a rule: `3/4` becomes one character, for instance.
std::string as_typed(std::string_view words);

} // namespace calclife::text
