#include "session/cell_reader.hpp"

#include "formats/cell_reading.hpp"
#include "session/settings.hpp"

namespace calclife {

reading read_universe(cell_source& sheet, const rect& range) {
    const rule any_state{.states = max_states};
    reading found{grid(range.width, range.height)};
    sheet.read_cells([&](point at, const cell_value& value) {
        const auto read = read_state(value, any_state);
        if (!read)
            throw error("bad_cell", sheet.cell_name(at), text_of(value));
        found.cells[at] = read->value;
        if (read->value == 0 || !std::holds_alternative<double>(value))
            found.untidy = enclosing(found.untidy, {at.x, at.y, 1, 1});
    });
    return found;
}

} // namespace calclife
