#include "session/sync/slots.hpp"

#include <algorithm>

namespace calclife {

namespace {

const named_slot& entry_of(slot which) {
    return *std::ranges::find(all_slots(), which, &named_slot::which);
}

} // namespace

const std::vector<named_slot>& all_slots() {
    static const auto table = [] {
        using enum slot_kind;
        std::vector<named_slot> all{{slot::rule, "Life_Rule", input},
                                    {slot::edges, "Life_Edges", input},
                                    {slot::speed, "Life_Speed", input},
                                    {slot::random_seed, "Life_RandomSeed", input, true},
                                    {slot::generation, "Life_Generation", counter},
                                    {slot::population, "Life_Population", counter},
                                    {slot::placed, "Life_Placed", counter},
                                    {slot::births, "Life_Births", counter},
                                    {slot::deaths, "Life_Deaths", counter},
                                    {slot::last_births, "Life_LastBirths", counter},
                                    {slot::last_deaths, "Life_LastDeaths", counter},
                                    {slot::rate, "Life_Rate", counter},
                                    {slot::window, "Life_Window", counter},
                                    {slot::outside, "Life_Outside", counter},
                                    {slot::total, "Life_Total", counter, true},
                                    {slot::minimum, "Life_Minimum", counter, true},
                                    {slot::maximum, "Life_Maximum", counter, true},
                                    {slot::change, "Life_Change", counter, true},
                                    {slot::status, "Life_Status", status},
                                    {slot::store, "Life_Store", store},
                                    {slot::random_seed_label, "Life_RandomSeedLabel", legend, true}};
        for (int line = 0; line <= line_of_state_0; ++line) {
            const std::string number = std::to_string(line == line_of_state_0 ? 0 : line + 1);
            all.push_back({slot::first_state + line, "Life_State" + number, legend, true});
            all.push_back({slot::first_count + line, "Life_Count" + number, legend, true});
        }
        return all;
    }();
    return table;
}

const std::string& name_of(slot which) {
    return entry_of(which).name;
}

bool is_optional(slot which) {
    return entry_of(which).optional;
}

slot_kind kind_of(slot which) {
    return entry_of(which).kind;
}

} // namespace calclife
