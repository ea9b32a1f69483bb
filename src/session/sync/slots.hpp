#pragma once

#include <string>

namespace calclife {

constexpr int panel_colours = 8;

/// The cells of a universe's panel.
enum class slot {
    rule,
    edges,
    speed,
    /// The last of the inputs. A panel that was made before there were chances lacks it.
    random_seed,
#define PANEL_COUNTER(id, ...) id,
#include "session/sync/panel_counters.def"
#undef PANEL_COUNTER
    status,
    store,
    first_state,
    first_count = first_state + panel_colours,
    end = first_count + panel_colours
};

/// How a counter is laid out.
enum class counter_look {
    /// A whole number with its thousands grouped.
    count,
    /// A count in bold.
    headline,
    /// A count that is followed by the line which checks the balance.
    above_check,
    /// These two are for a counter that is often empty, and so has no line to itself. Its label holds `#` or
    /// `@` where
    /// its number or its text goes. There is room for one beside the title, and for two under the status.
    beside_title,
    under_status,
};

constexpr slot operator+(slot first, int offset) {
    return static_cast<slot>(static_cast<int>(first) + offset);
}

/// The sheet-scoped names that saved files and scripts rely on.
constexpr const char* universe_name = "Life_Universe";
std::string name_of(slot which);

} // namespace calclife
