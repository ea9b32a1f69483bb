#include "session/sync/slots.hpp"

#include <array>

namespace calclife {

std::string name_of(slot which) {
    constexpr std::array names{"Rule",   "Edges", "Speed", "RandomSeed",
#define PANEL_COUNTER(id, name, ...) name,
#include "session/sync/panel_counters.def"
#undef PANEL_COUNTER
                               "Status", "Store"};
    static_assert(names.size() == static_cast<std::size_t>(slot::first_state));
    const int index = static_cast<int>(which);
    if (which >= slot::first_count)
        return "Life_Count" + std::to_string(index - static_cast<int>(slot::first_count) + 1);
    if (which >= slot::first_state)
        return "Life_State" + std::to_string(index - static_cast<int>(slot::first_state) + 1);
    return std::string("Life_") + names[index];
}

} // namespace calclife
