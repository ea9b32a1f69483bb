#pragma once

#include "core/geometry.hpp"
#include "core/message.hpp"

#include <exception>
#include <functional>
#include <optional>

namespace calclife {

/// The kinds of refusal that some code has to tell apart. Code branches on these, and never on the words.
enum class fault {
    other,
    /// The limits of the engine.
    counter_overflow,
    plane_out_of_memory,
    plane_out_of_reach,
    births_from_nothing,
    /// The range is too large or has merged cells, although its sheet can be written to.
    bad_range,
    /// For these two, the message's first argument names the cell.
    bad_cell,
    formula_in_cell,
    /// Likewise, for a cell that the rule is read from.
    bad_rule_cell,
    table_gone,
    no_universe,
    panel_damaged,
    pattern_needs_other_range,
    newer_format,
};

/// A refusal, and the only exception that the office-free code throws on purpose.
class error : public std::exception {
public:
    explicit error(message words, fault kind = fault::other);
    template <typename... Arguments>
    explicit error(const char* id, const Arguments&... arguments) : error(say(id, arguments...)) {}
    template <typename... Arguments>
    error(fault kind, const char* id, const Arguments&... arguments) : error(say(id, arguments...), kind) {}

    /// The same refusal about one cell, counted from the corner of the range that was being read.
    error at(point cell) const;

    fault kind() const { return kind_; }
    const message& words() const { return words_; }
    const std::optional<point>& where() const { return where_; }
    const char* what() const noexcept override { return description_.c_str(); }

private:
    message words_;
    fault kind_;
    std::optional<point> where_;
    std::string description_;
};

/// Runs `task`, and returns its refusal if it has one.
template <typename Task>
std::optional<error> refusal_in(const Task& task) {
    try {
        task();
        return std::nullopt;
    } catch (const error& refusal) {
        return refusal;
    }
}

/// The same, but any standard exception becomes a refusal too. This is how a failure leaves its thread: Wine
/// destroys an exception twice if it is thrown again from a `std::exception_ptr`.
std::optional<error> caught_from(const std::function<void()>& task);

/// Runs `after` whether or not `task` throws. Its argument is true if the task finished.
void finally(const std::function<void()>& task, const std::function<void(bool)>& after);

} // namespace calclife
