#include "engine/error.hpp"

namespace calclife {

std::string describe(const message& words) {
    std::string line = words.id + words.literal;
    for (const message& argument : words.arguments)
        line += " [" + describe(argument) + "]";
    return line;
}

error::error(message words) : words_(std::move(words)), description_(describe(words_)) {}

error error::at(point cell) const {
    error placed = *this;
    placed.where_ = cell;
    return placed;
}

} // namespace calclife
