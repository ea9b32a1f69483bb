#include "session/sync/edges_cell.hpp"

#include "formats/rules/edges_text.hpp"

namespace calclife {

void edges_cell::give_back() {
    overruled_ = !split_suffix(text_of(panel_.read(slot::rule))).second.empty();
    if (overruled_ || !own_)
        return;
    if (panel_.read(slot::edges) == shown_)
        write(*own_);
    own_.reset();
}

void edges_cell::show(const universe_setup& setup, language_pack language) {
    if (!overruled_)
        return;
    shown_ = edges_text(setup.edges, setup.width, setup.height, language);
    if (const cell_value held = panel_.read(slot::edges); held != shown_ && write(shown_))
        own_ = held;
}

bool edges_cell::write(const cell_value& value) {
    try {
        panel_.check_input(slot::edges);
    } catch (const error&) {
        return false; // The status still says where the edges come from.
    }
    writer_.write_slots({{slot::edges, value}});
    return true;
}

} // namespace calclife
