#include "session/sync/cell_reader.hpp"

#include "core/text.hpp"
#include "formats/patterns/cell_reading.hpp"

namespace calclife {

reading read_universe(cell_source& sheet, const rect& range) {
    const rule_spec any_state{.states = max_states};
    reading found{grid(range.width, range.height)};
    sheet.read_cells([&](point at, const cell_value& value) {
        const auto read = read_state(value, any_state);
        if (!read)
            throw error(fault::bad_cell, "bad_cell", sheet.cell_name(at), text::excerpt(text_of(value)));
        found.cells[at] = read->value;
        if (read->value == 0 || !std::holds_alternative<double>(value))
            found.nonstandard = enclosing(found.nonstandard, {at.x, at.y, 1, 1});
    });
    return found;
}

} // namespace calclife
