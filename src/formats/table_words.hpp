#pragma once

// The headings and keywords of rule tables, for their reader and their writer.

#include "engine/rule.hpp"
#include "formats/cell_value.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <bit>

namespace calclife::table_words {

struct keyword {
    std::string_view english;
    std::string_view french;
    /// Other spellings that are read, already folded.
    std::string_view others;

    std::string in(language tongue) const {
        return std::string(tongue == language::french ? french : english);
    }
    bool is(std::string_view typed) const {
        const std::string folded = text::fold(typed);
        const auto spellings = text::tokens(others);
        return folded == text::fold(english) || folded == text::fold(french) ||
               std::find(spellings.begin(), spellings.end(), folded) != spellings.end();
    }
};

enum column { from, around, counting, count, when, to, columns };

constexpr keyword headers[columns] = {{"From", "De", "depuis"},
                                      {"Neighbourhood", "Voisinage", "neighborhood"},
                                      {"Counting", "En comptant", "comptant comptage"},
                                      {"Count", "Nombre", "compte"},
                                      {"When", "Quand"},
                                      {"To", "Vers", "a devient"}};
/// In the order of `neighbourhood`.
constexpr keyword neighbourhoods[] = {{"moore", "moore"},
                                      {"orthogonal", "orthogonal", "orthogonale vonneumann"},
                                      {"diagonal", "diagonal", "diagonale"},
                                      {"hex", "hexagonal", "hexagonale"}};
constexpr keyword live{"live", "vivantes", "alive vivant vivante vivants"};
constexpr keyword dead{"dead", "mortes", "mort morte morts"};
constexpr keyword any{"any", "tous", "all tout toute toutes"};
constexpr keyword same{"same", "même", "idem identique inchange inchangee"};
constexpr keyword next{"next", "suivant", "suivante"};
constexpr keyword even{"even", "pair", "paire"};
constexpr keyword odd{"odd", "impair", "impaire"};

inline std::bitset<9> every_count(neighbourhood shape) {
    return (2U << std::popcount(places_of(shape))) - 1;
}

} // namespace calclife::table_words
