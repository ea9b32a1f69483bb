#pragma once

#include "engine/big.hpp"
#include "engine/grid.hpp"

#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace calclife {

/// Words for the user, not yet in any language: either literal text, or the id of a string in
/// extension/strings with the arguments that fill its {0}, {1}, ...
struct message {
    std::string id;
    std::string literal;
    std::vector<message> arguments;

    message() = default;
    message(std::string text) : literal(std::move(text)) {}
    message(std::string_view text) : literal(text) {}
    template <typename Number, typename = std::enable_if_t<std::is_integral_v<Number>>>
    message(Number number) : literal(to_string(number)) {}

    bool empty() const { return id.empty() && literal.empty(); }
    bool operator==(const message&) const = default;
};

/// Write the id as a string literal: a test looks for it in both languages.
template <typename... Arguments>
message say(std::string_view id, const Arguments&... arguments) {
    message words;
    words.id = id;
    words.arguments = {message(arguments)...};
    return words;
}

/// The id and arguments in one line, for logs and tests.
std::string describe(const message& words);

/// A refusal, and the only exception that the office-free code throws on purpose.
class error : public std::exception {
public:
    explicit error(message words);
    template <typename... Arguments>
    explicit error(const char* id, const Arguments&... arguments) : error(say(id, arguments...)) {}

    /// The same refusal about one cell, counted from the corner of the range that was being read.
    error at(point cell) const;

    const message& words() const { return words_; }
    const std::optional<point>& where() const { return where_; }
    const char* what() const noexcept override { return description_.c_str(); }

private:
    message words_;
    std::optional<point> where_;
    std::string description_;
};

} // namespace calclife
