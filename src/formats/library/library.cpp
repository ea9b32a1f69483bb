#include "formats/library/library.hpp"

#include "core/text.hpp"
#include "formats/patterns/pattern_file.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::string_view library_text =
#include "library_text.inc"
    ;

void set_field(library_entry& entry, std::string_view key, std::string_view value) {
    const auto words = text::tokens(value);
    const auto number = [&](std::size_t index) { return std::stoi(std::string(words.at(index))); };
    if (key == "by") {
        entry.discoverer = value;
    } else if (key == "rule") {
        entry.rule_text = value;
    } else if (key == "cells") {
        entry.rle += value;
    } else if (key == "apgcode") {
        entry.apgcode = value;
    } else if (key == "period") {
        entry.period = number(0);
    } else if (key == "step") {
        entry.step = {number(0), number(1)};
    } else if (key == "growth") {
        entry.growth = number(0);
    } else if (key == "lifespan") {
        entry.lifespan = number(0);
    } else if (key == "population") {
        entry.population = number(0);
        entry.generation = number(2);
    } else {
        throw std::logic_error("unknown key in the pattern library: " + std::string(key));
    }
}

std::vector<library_entry> read_library() {
    std::vector<library_entry> entries;
    message kind;
    for (std::string_view rest = library_text; !rest.empty();) {
        const std::string_view line = text::trim(text::take_line(rest));
        if (line.empty() || line[0] == '#')
            continue;
        const std::string_view key = line.substr(0, line.find(' '));
        const std::string_view value = text::trim(line.substr(key.size()));
        if (key == "kind")
            kind = say(value);
        else if (key == "pattern")
            entries.push_back({.name = keyword(std::string(value) + "_name"),
                               .kind = kind,
                               .sentence = say(value),
                               .rule_text = "Life"});
        else
            set_field(entries.back(), key, value);
    }
    // The sentences take their figures from the data, which is what the tests prove.
    for (library_entry& entry : entries)
        entry.sentence.arguments = {entry.period, std::max(std::abs(entry.step.x), std::abs(entry.step.y)),
                                    entry.lifespan, entry.population, entry.generation};
    return entries;
}

template <typename Test>
const library_entry* find_entry(Test test) {
    const auto found = std::find_if(library().begin(), library().end(), test);
    return found == library().end() ? nullptr : &*found;
}

} // namespace

pattern library_entry::to_pattern() const {
    pattern made = read_pattern("x = 0, y = 0\n" + rle);
    made.rule_text = rule_text;
    made.name = name.in({});
    return made;
}

const std::vector<library_entry>& library() {
    static const std::vector<library_entry> entries = read_library();
    return entries;
}

const library_entry* find_in_library(std::string_view name) {
    if (name.size() > 200)
        return nullptr;
    return find_entry([folded = text::fold(name)](const library_entry& entry) {
        const auto& spellings = entry.name.spellings();
        return std::find(spellings.begin(), spellings.end(), folded) != spellings.end();
    });
}

const library_entry* find_by_apgcode(std::string_view code) {
    return find_entry([&](const library_entry& entry) { return !code.empty() && entry.apgcode == code; });
}

pattern pattern_named_or_written(std::string_view text) {
    const library_entry* entry = find_in_library(text);
    return entry ? entry->to_pattern() : read_pattern(text);
}

} // namespace calclife
