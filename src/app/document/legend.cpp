#include "app/document/legend.hpp"

#include "formats/rules/palette.hpp"

namespace calclife::app {

message legend_label(const rule_spec& rule, state value) {
    if (rule.state_names.contains(value) || (value != 0 && rule.states > 2))
        return state_label(rule, value);
    return value != 0                 ? say("legend_alive")
           : rule.state_names.empty() ? say("legend_dead")
                                      : say("legend_empty");
}

legend_entries state_legend(const rule_spec& rule, const state_counts& counts,
                            const std::vector<colour>& palette, language_pack language) {
    constexpr int few = 6;
    constexpr std::size_t most = 10;
    std::vector<state> states;
    for (int value = 1; value < rule.states; ++value)
        if (rule.has_state(value) && (rule.states <= few || counts[value] > 0))
            states.push_back(value);
    std::ranges::stable_sort(states, std::greater(), [&](state value) { return counts[value]; });
    states.resize(std::min(states.size(), most));
    states.push_back(0);
    std::ranges::sort(states);
    legend_entries entries;
    for (const state value : states)
        entries.emplace_back(palette[value], language.translate(legend_label(rule, value)));
    return entries;
}

legend_entries scale_legend(const colour_scale& scale, const std::vector<colour>& palette,
                            language_pack language) {
    legend_entries entries;
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double value = scale.low + (scale.high - scale.low) * quarter / 4;
        entries.emplace_back(palette[scale.band_of(value)], language.translate(short_number(value)));
    }
    return entries;
}

} // namespace calclife::app
