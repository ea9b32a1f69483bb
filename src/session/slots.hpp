#pragma once

#include <string>

namespace calclife {

constexpr int panel_colours = 8;

/// The cells of a universe's panel.
enum class slot {
    rule,
    edges,
    speed,
    generation,
    population,
    placed,
    births,
    deaths,
    last_births,
    last_deaths,
    status,
    rate,
    window,
    outside,
    store,
    first_state,
    first_count = first_state + panel_colours,
    end = first_count + panel_colours
};

constexpr slot operator+(slot first, int offset) {
    return static_cast<slot>(static_cast<int>(first) + offset);
}

/// The sheet-scoped names that saved files and scripts rely on.
constexpr const char* universe_name = "Life_Universe";
std::string name_of(slot which);

} // namespace calclife
