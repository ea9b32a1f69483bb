#include "app/document/floating.hpp"

namespace calclife::app {

void begin_floating(document& book, sheet_universe& universe, const pattern& source) {
    const universe_setup& setup = universe.session->setup();
    const pattern suited = for_rule(source, *setup.rule);
    universe.session->stop(stop_reason::user);
    universe.floating.emplace(in_step_with(suited, *setup.rule, universe.session->now().counters.generation),
                              setup);
    book.with_current_window([&](window_port& view) { universe.floated_at = view.selection().area; });
    book.messages().inform(say("floating_hint"));
}

cell_tree landing_place(const sheet_universe& universe, point at) {
    const snapshot& now = universe.session->now();
    return universe.floating.value().at(now.corner + at, now.window(universe.session->setup().area()));
}

void change_floating(document& book, sheet_universe& universe, floating_pattern::change how) {
    book.act([&] { universe.floating.value().apply(how, *universe.session); });
}

void nudge_floating(document& book, sheet_universe& universe, point way, bool far) {
    universe.floating.value().nudge(far ? point{8 * way.x, 8 * way.y} : way);
    book.tell_observers();
}

void land_floating(document& book, sheet_universe& universe, const cell_tree& cells) {
    book.act([&] { land(*universe.session, cells); });
    drop_floating(book);
    if (universe.marked)
        mark_area(book, universe, cells.bounds());
}

void drop_floating(document& book) {
    for (const auto& universe : book.present())
        if (universe->floating) {
            universe->floating.reset();
            book.messages().withdraw();
            book.tell_observers();
        }
}

void mark_area(document& book, sheet_universe& universe, const rect& area) {
    universe.marked.reset();
    if (const rect within = intersection(area, universe.session->space()); !within.empty())
        universe.marked = {within};
    book.with_current_window([&](window_port& view) {
        if (universe.marked)
            universe.marked->sheet_selection = view.selection().area;
    });
}

} // namespace calclife::app
