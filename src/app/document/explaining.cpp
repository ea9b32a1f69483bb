#include "app/document/explaining.hpp"

#include "app/document/model_sheet.hpp"
#include "session/commands/lesson.hpp"

namespace calclife::app {

message explain_cell(document& book, sheet_universe& universe, point at) {
    universe_session& session = *universe.session;
    session.stop(stop_reason::user);
    const auto layout = session.layout();
    const bool has_sample = layout && !layout->has_next_grid();
    if (has_sample)
        show_sample(book, session, *layout, at);
    const bool table_in_cells =
        !layout && universe.panel().read_table(text_of(universe.panel().read(slot::rule))).has_value();
    const message why = explain_cell(session, at, table_in_cells);
    const message words =
        session.setup().area().contains(at)
            ? say("explain_where", universe.cells().cell_name(at), session.now().counters.generation, why)
            : why;
    return has_sample ? say("explain_then", words, say("explain_sample")) : words;
}

} // namespace calclife::app
