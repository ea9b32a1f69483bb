#include "core/error.hpp"

namespace calclife {

std::string describe(const message& words) {
    std::string line = words.id + words.literal;
    for (const message& argument : words.arguments)
        line += " [" + describe(argument) + "]";
    return line;
}

error::error(message words, fault kind)
    : words_(std::move(words)), kind_(kind), description_(describe(words_)) {}

error error::at(point cell) const {
    error placed = *this;
    placed.where_ = cell;
    return placed;
}

} // namespace calclife
