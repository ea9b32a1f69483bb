#pragma once

#include "app/sheets/line_writer.hpp"
#include "core/language.hpp"
#include "session/sync/slots.hpp"

namespace calclife::app {

/// What a panel is made for, which stands high in it. The other lines are mostly blank, and stand at its
/// foot.
struct panel_plan {
    bool for_numbers = false;
    /// The named states whose counts come straight after the generation.
    int live_states = 0;
    bool names_state_0 = false;
};

/// The labels, formats and names of a panel, two columns wide, from `corner` down.
page panel_page(language_pack language, point corner, const line_writer::row_finder& rows,
                const panel_plan& plan);

/// The label of an input cell, and the values that its list suggests.
message label_of(slot which);
std::vector<std::string> choices_for(slot which, language_pack language);

/// The number format of a line of the legend that shows "State" and the number.
std::string numbered_state_code(language_pack language);

} // namespace calclife::app
