// Selecting cells, and clearing, filling, rearranging and advancing them.

#include "app/commands/parameters.hpp"
#include "app/document/floating.hpp"
#include "app/sheets/choices.hpp"
#include "session/commands/exporting.hpp"
#include "session/commands/restart.hpp"

#include <random>

namespace calclife::app {

namespace {

using change = floating_pattern::change;

/// Changes the cells of an area, and returns the area that they then take.
using area_edit = std::function<rect(const invocation&, universe_session&, const selected_cells&)>;

using whole_edit = std::function<void(const invocation&, universe_session&)>;

/// Acts on the selection or, without one, on all the live cells. Those that are all in sight stay in sight,
/// and others get `edit_all`. While a pattern is floating, it makes the change `if_floating` to that instead.
command on_selection(std::string_view name, const area_edit& edit, const whole_edit& edit_all,
                     std::optional<change> if_floating) {
    const auto edit_cells = [=](const invocation& call, sheet_universe& universe) {
        universe_session& session = *universe.session;
        session.check();
        const auto selected = call.selected_part(universe);
        if (!selected && session.now().outside(session.setup().area()) > 0)
            return edit_all(call, session);
        // A variable other than the first may have numbers in dead cells.
        const rect live = session.scales().size() > 1
                              ? session.setup().area()
                              : session.now().cells.bounds().moved(point{} - session.now().corner);
        if (!selected && live.empty())
            throw error("universe_is_empty");
        const bool marked = call.marked_part(universe).has_value();
        const point corner = session.now().corner;
        const rect taken = edit(call, session,
                                {selected.value_or(live),
                                 marked ? session.space().moved(point{} - corner) : session.setup().area()});
        if (marked)
            mark_area(call.book, universe, taken.moved(corner));
        else if (selected && !taken.empty())
            call.view.select(universe.where().part(taken));
    };
    return {.name = name,
            .run =
                [=](const invocation& call) {
                    if (const auto shown = call.shown(); shown && shown->floating && if_floating)
                        change_floating(call.book, *shown, *if_floating);
                    else
                        call.with_universe([&](sheet_universe& universe) { edit_cells(call, universe); });
                },
            .keeps_floating = if_floating.has_value()};
}

command reshaping(std::string_view name, const message& title, change same) {
    return on_selection(
        name,
        [=](const invocation&, universe_session& session, const selected_cells& part) {
            return rearrange(session, title, part, same);
        },
        [=](const invocation&, universe_session& session) { change_all(session, title, same); }, same);
}

command shifting(std::string_view name, const message& title, point by) {
    return on_selection(
        name,
        [=](const invocation&, universe_session& session, const selected_cells& part) {
            return rearrange(session, title, part, std::nullopt, by);
        },
        [=](const invocation&, universe_session& session) { shift_all(session, title, by); }, std::nullopt);
}

int generations_asked(const invocation& call) {
    return static_cast<int>(whole_between(call.number("Generations", 1), std::string("Generations"), 1,
                                          most_generations_for_a_part));
}

rect advance_selection(const invocation& call, universe_session& session, const selected_cells& part) {
    if (session.setup().rule->formulas())
        throw error("needs_whole_states");
    return advance_part(session, part, generations_asked(call));
}

void advance_all(const invocation& call, universe_session& session) {
    change_all(session, say("command_AdvanceSelection"), change::advance, generations_asked(call));
}

void fill_selection(const invocation& call) {
    call.with_universe([](sheet_universe& universe) { universe.cells().range(); });
    double density = 0.35;
    std::int64_t seed = std::random_device()() % 100'000;
    std::int64_t kind = 0;
    parameters ask(call, say("undo_random"));
    ask.note(say("fill_note"), 2);
    ask.fraction("Density", say("label_density"), density);
    ask.number("Seed", say("label_seed"), seed, INT32_MIN, INT32_MAX);
    ask.choice("Symmetry", say("label_symmetry"), kind, symmetry_choices());
    if (!ask.ask())
        return;
    call.with_universe([&](sheet_universe& universe) {
        const rect range = universe.cells().range();
        fill_at_random(*universe.session,
                       call.selected_part(universe).value_or(rect{0, 0, range.width, range.height}), density,
                       seed, static_cast<symmetry>(kind));
    });
}

/// With no size, it selects nothing.
void select_area(const invocation& call) {
    constexpr std::int64_t farthest = 999'999'999'999'999;
    const auto given = [&](const std::string& name, std::int64_t low) {
        return whole_between(call.argument(name, 0.0), name, low, farthest);
    };
    const rect area{given("X", -farthest), given("Y", -farthest), given("Width", 0), given("Height", 0)};
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        mark_area(call.book, universe, area);
    });
}

void select_all(const invocation& call) {
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        universe.session->stop(stop_reason::user);
        if (universe.session->now().cells.empty())
            throw error("universe_is_empty");
        mark_area(call.book, universe, universe.session->now().cells.bounds());
    });
}

command
needing_selection(std::string_view name,
                  const std::function<void(const invocation&, universe_session&, const rect&)>& action) {
    return {name, [=](const invocation& call) {
                call.with_universe([&](sheet_universe& universe) {
                    universe.session->check();
                    const auto selected = call.selected_part(universe);
                    if (!selected)
                        throw error("select_a_range");
                    action(call, *universe.session, *selected);
                });
            }};
}

void cut_selection(const invocation& call, universe_session& session, const rect& area) {
    call.host().copy(as_rle(session, area).text);
    clear(session, area);
}

} // namespace

std::vector<command> selection_commands() {
    return {
        {"Select", select_area},
        {"SelectAll", select_all},
        needing_selection("CutSelection", cut_selection),
        needing_selection("ClearOutside", [](const invocation&, universe_session& session,
                                             const rect& area) { clear_outside(session, area); }),
        {"RandomFill", fill_selection},
        reshaping("RotateRight", say("command_RotateRight"), change::rotate_right),
        reshaping("RotateLeft", say("command_RotateLeft"), change::rotate_left),
        reshaping("FlipLeftRight", say("command_FlipLeftRight"), change::flip_left_right),
        reshaping("FlipTopBottom", say("command_FlipTopBottom"), change::flip_top_bottom),
        shifting("ShiftLeft", say("command_ShiftLeft"), {-1, 0}),
        shifting("ShiftRight", say("command_ShiftRight"), {1, 0}),
        shifting("ShiftUp", say("command_ShiftUp"), {0, -1}),
        shifting("ShiftDown", say("command_ShiftDown"), {0, 1}),
        on_selection("AdvanceSelection", advance_selection, advance_all, change::advance),
    };
}

} // namespace calclife::app
