#pragma once

// The headings and keywords of rule tables, for their reader and their writer.

#include "core/language.hpp"
#include "core/text.hpp"
#include "engine/rule.hpp"

#include <algorithm>
#include <bit>

namespace calclife::table_words {

enum column { from, around, counting, count, when, to, chance, per, target, columns };

inline const keyword headers[columns] = {
    keyword("word_from"),   keyword("word_neighbourhood"), keyword("word_counting"),
    keyword("word_count"),  keyword("word_when"),          keyword("word_to"),
    keyword("word_chance"), keyword("word_per"),           keyword("word_target")};
/// Those of the block that names the states.
inline const keyword state_headers[] = {keyword("word_state"), keyword("word_name"), keyword("word_colour"),
                                        keyword("word_share")};
/// These are in the order of `named_neighbourhoods`.
inline const keyword neighbourhoods[] = {keyword("word_moore"), keyword("word_orthogonal"),
                                         keyword("word_diagonal"), keyword("word_hex")};
/// The directions, each with its place in a `block`.
inline const std::pair<keyword, int> directions[] = {
    {keyword("word_north"), 1},      {keyword("word_south"), 7},      {keyword("word_east"), 5},
    {keyword("word_west"), 3},       {keyword("word_north_east"), 2}, {keyword("word_north_west"), 0},
    {keyword("word_south_east"), 8}, {keyword("word_south_west"), 6}};
inline const keyword swap("word_swap");
inline const keyword jump("word_jump");
inline const keyword live("word_live");
inline const keyword dead("word_dead");
inline const keyword any("word_any");
inline const keyword same("word_same");
inline const keyword next("word_next");
inline const keyword even("word_even");
inline const keyword odd("word_odd");
inline const keyword per_cell("word_per_cell");
inline const keyword per_neighbour("word_per_neighbour");

inline std::bitset<9> every_count(neighbourhood shape) {
    return (2U << std::popcount(places_of(shape))) - 1;
}

} // namespace calclife::table_words
