#pragma once

#include <string>
#include <vector>

namespace calclife {

/// The lines of the legend for live states. One more follows them, for state 0.
constexpr int panel_colours = 8;
constexpr int line_of_state_0 = panel_colours;

/// The cells of a universe's panel. A document whose panel lacks a counter goes on without it.
enum class slot {
    rule,
    edges,
    speed,

    random_seed,
    generation,
    population,
    placed,
    births,
    deaths,
    last_births,
    last_deaths,
    rate,
    window,
    outside,
    /// These four are of the first variable of real numbers.
    total,
    minimum,
    maximum,
    change,
    status,
    store,
    /// It is hidden, with the random seed, while the rule draws no lots.
    random_seed_label,
    /// Each of these two is the first of several, one for each line of the legend.
    first_state,
    first_count = first_state + line_of_state_0 + 1,
};

constexpr slot operator+(slot first, int line) {
    return static_cast<slot>(static_cast<int>(first) + line);
}

enum class slot_kind { input, counter, status, store, legend };

struct named_slot {
    slot which;
    /// The sheet-scoped name that saved files and scripts rely on.
    std::string name;
    slot_kind kind;
    /// A panel that was made by an earlier version may lack it.
    bool optional = false;
};

const std::vector<named_slot>& all_slots();
const std::string& name_of(slot which);
slot_kind kind_of(slot which);
bool is_optional(slot which);

constexpr const char* universe_name = "Life_Universe";

} // namespace calclife
