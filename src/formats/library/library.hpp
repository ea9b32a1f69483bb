#pragma once

#include "core/error.hpp"
#include "formats/patterns/pattern.hpp"

namespace calclife {

/// A pattern of the built-in library, whose data is extension/library/patterns.txt.
struct library_entry {
    keyword name;
    message kind;
    message sentence;
    /// Empty where it is not sure.
    std::string discoverer;
    std::string rule_text;
    /// The runs alone, with no header.
    std::string rle;
    /// For still lifes, oscillators and spaceships of Life.
    std::string apgcode;

    /// What the sentence states, or 0. A pattern that moves is `step` further on after each period; a gun or
    /// a puffer then also has `growth` more cells.
    int period = 0;
    point step;
    int growth = 0;
    int lifespan = 0;
    /// Its population at a generation.
    int generation = 0;
    int population = 0;

    /// The cells, with the entry's rule and English name.
    pattern to_pattern() const;
};

/// In the order to show, kind by kind.
const std::vector<library_entry>& library();

/// By any of its names, whatever the case, spaces, hyphens and accents. Null if there is none.
const library_entry* find_in_library(std::string_view name);
const library_entry* find_by_apgcode(std::string_view code);

/// A name from the library, or text in any format.
pattern pattern_named_or_written(std::string_view text);

} // namespace calclife
