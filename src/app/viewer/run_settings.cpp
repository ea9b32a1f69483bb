#include "app/viewer/run_settings.hpp"

namespace calclife::app {

void run_settings::take(const slider_set& sliders, language_pack language) {
    for (const slider_set::slider& one : sliders.all()) {
        const std::string value = language.translate(one.shown_value());
        if (const auto known = std::ranges::find(settings_, one.parameter.label, &setting::label);
            known != settings_.end())
            known->last = value;
        else
            settings_.push_back({one.parameter.label, value, value});
    }
}

std::string run_settings::value_of(const std::string& label) const {
    const auto known = std::ranges::find(settings_, label, &setting::label);
    if (known == settings_.end())
        return {};
    return known->first == known->last ? known->last : known->first + " → " + known->last;
}

std::string run_settings::compared_with(const std::vector<run_settings>& earlier,
                                        language_pack language) const {
    std::string words;
    for (const setting& one : settings_) {
        const std::string present = value_of(one.label);
        message others;
        bool differs = false;
        for (const run_settings& run : earlier) {
            const std::string value = run.value_of(one.label);
            differs = differs || (!value.empty() && value != present);
            const message shown = value.empty() ? std::string("–") : value;
            others = &run == &earlier.front() ? shown : say("viewer_list", shown, others);
        }
        if (differs)
            words += (words.empty() ? "" : "    ") +
                     language.translate(say("viewer_compared", one.label, present, others));
    }
    return words;
}

} // namespace calclife::app
