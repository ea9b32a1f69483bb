#include "formats/families/marked.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/families/life_like.hpp"

namespace calclife {

namespace {

struct ending {
    std::string_view word;
    marked_rule::kind marks;
    std::vector<colour> colours;
};

/// The odd states are alive, and are dark or strong. The even ones are trails and marks, and are pale.
const std::vector<colour> quiet_trails{0xF7F9FC, 0x10349A, 0xDCE6F5, 0x8D41AE, 0xF5B0C2, 0x1E8A5F, 0x828A95,
                                       0xD7382F, 0xFBD9C9, 0x0F7C8F, 0xC9EDF2, 0x6F4419, 0xEDDFC8, 0x22262C,
                                       0xFFE98A, 0xB8560A, 0xFFD8A8, 0xA01878, 0xF3CFEA, 0x4A6B00, 0xDDEDB5,
                                       0x3A2FA8, 0xD8D4F7, 0x8A1020, 0xD5D9DF, 0x005A4A};

message name_of_marked_state(int value) {
    const std::array first{say("state_alive"),  say("state_trail"),       say("state_marked_alive"),
                           say("state_marked"), say("state_first_alive"), say("state_wall")};
    return value <= std::ssize(first) ? first.at(value - 1)
           : value % 2 != 0           ? say("state_alive_number", value)
                                      : say("state_mark_number", value);
}

const ending endings[] = {{"History", marked_rule::kind::history, quiet_trails},
                          {"Super", marked_rule::kind::super, quiet_trails},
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
        for (int value = 1; value < made.states && one.marks != marked_rule::kind::investigator; ++value)
            made.state_names[value] = name_of_marked_state(value);
        return made;
    }
    return std::nullopt;
}

} // namespace calclife
