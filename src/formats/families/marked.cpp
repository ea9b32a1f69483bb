#include "formats/families/marked.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/families/life_like.hpp"

namespace calclife {

namespace {

struct ending {
    std::string_view word;
    marked_rule::kind marks;
    /// In the spirit of the colours that people know from the forums.
    std::vector<colour> colours;
};

const ending endings[] = {
    {"History",
     marked_rule::kind::history,
     {0x303030, 0x3DDC5A, 0x23308F, 0xD8FFD8, 0xE03A30, 0xF5E030, 0x808080}},
    {"Super", marked_rule::kind::super, {0x303030, 0x3DDC5A, 0x23308F, 0xFFD8FF, 0xE03A30, 0xF5E030, 0x707070,
                                         0xFF69B4, 0x802A80, 0x20B8F5, 0x104878, 0x45DCCB, 0x107845, 0xFFFFFF,
                                         0xF56545, 0xF58575, 0xD07095, 0xF5A020, 0xEEDCB0, 0x30F5F5, 0xBBBBBB,
                                         0xC0F585, 0xF5B5C0, 0x20F590, 0x050505, 0xF52080}},
    {"Investigator",
     marked_rule::kind::investigator,
     {0x101010, 0x3DDC5A, 0x20B8F5, 0xE03A30, 0xFFFFFF, 0x505050, 0xE535F5,
      0x4A1085, 0xF5E030, 0x958010, 0x85C520, 0x107830, 0xF59020, 0x8A4A10,
      0x2530F0, 0xC0C0C0, 0x858585, 0xF57590, 0xAA15A5, 0x109580, 0x104A3D}}};

} // namespace

std::optional<rule_spec>
parse_marked(std::string_view words,
             const std::function<std::optional<rule_spec>(std::string_view)>& parse_base) {
    for (const ending& one : endings) {
        if (words.size() <= one.word.size() || !text::lower(words).ends_with(text::lower(one.word)))
            continue;
        const std::string_view base_text = text::trim(words.substr(0, words.size() - one.word.size()));
        const std::optional<rule_spec> base = parse_base(base_text);
        if (!base)
            return std::nullopt;
        if (base->states != 2 || base->radius() > 1 || base->period() > 1 || !base->is_uniform() ||
            base->births_from_nothing())
            throw error("rule_bad_base", one.word, text::excerpt(base_text));
        const neighbour_map map = map_of(base->at(0), 2);
        // A wall is seen across the neighbourhood that was written, even where the rule could do with a
        // smaller one.
        const std::string plain = spell(map, spelling::golly);
        const neighbourhood around =
            neighbourhood_written(text::without_spaces(base_text)).value_or(*neighbourhood_written(plain));
        const std::string written = neighbourhood_written(plain) == around ? plain : map_text(map, around);
        const marked_rule step{one.marks, map, around};
        const std::string name = (written == "B3/S23" ? "Life" : written) + std::string(one.word);
        rule_spec made{.name = name, .states = step.states(), .transitions = {step}, .spelling = name};
        for (int value = 0; value < made.states; ++value)
            made.colours[value] = one.colours.at(value);
        return made;
    }
    return std::nullopt;
}

} // namespace calclife
