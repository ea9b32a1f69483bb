#include "core/error.hpp"

#include "core/text.hpp"

namespace calclife {

namespace {

/// Whatever an argument was taken from, a refusal stays short enough to read.
message shortened(message words) {
    constexpr int most_characters = 200;
    if (words.literal.size() > most_characters)
        words.literal = text::excerpt(words.literal, most_characters);
    for (message& argument : words.arguments)
        argument = shortened(std::move(argument));
    return words;
}

} // namespace

std::string describe(const message& words) {
    std::string line = words.id + words.literal;
    for (const message& argument : words.arguments)
        line += " [" + describe(argument) + "]";
    return line;
}

error::error(message words, fault kind)
    : words_(shortened(std::move(words))), kind_(kind), description_(describe(words_)) {}

error error::at(point cell) const {
    error placed = *this;
    placed.where_ = cell;
    return placed;
}

std::optional<error> caught_from(const std::function<void()>& task) {
    try {
        return refusal_in(task);
    } catch (const std::bad_alloc&) {
        return error("no_memory");
    } catch (const std::exception& thrown) {
        return error("internal_error", std::string(thrown.what()));
    }
}

void finally(const std::function<void()>& task, const std::function<void(bool)>& after) {
    try {
        task();
    } catch (...) {
        after(false);
        throw;
    }
    after(true);
}

} // namespace calclife
