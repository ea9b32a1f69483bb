// Travelling in time and on the plane.

#include "calc/ui/parameters.hpp"

namespace calclife::calc {

namespace {

void go_to_generation(const invocation& call) {
    std::string text;
    call.with_universe([&](bound_universe& universe) {
        universe.session->check();
        text = to_string(universe.session->now().counters.generation + 1000);
    });
    parameters ask(call, say("go_to_title"));
    ask.note(say("go_to_note"), 2);
    ask.text("Generation", say("label_generation"), text);
    if (ask.ask())
        call.jump([generation = parse_generation(text)](universe_session& session) {
            return session.go_to(generation);
        });
}

void move_window(const invocation& call) {
    constexpr std::int64_t farthest = 999'999'999'999'999;
    point corner;
    call.with_universe([&](bound_universe& universe) {
        universe.session->check();
        require_window(universe.session->setup());
        corner = universe.session->now().corner;
    });
    parameters ask(call, say("undo_move_window"));
    ask.note(say("move_window_note"), 2);
    ask.number("X", std::string("x"), corner.x, -farthest, farthest);
    ask.number("Y", std::string("y"), corner.y, -farthest, farthest);
    if (ask.ask())
        call.with_universe([&](bound_universe& universe) { universe.session->move_window(corner); });
}

void centre(universe_session& session) {
    session.check();
    require_window(session.setup());
    if (session.now().cells.empty())
        throw error("universe_is_empty");
    session.move_window(corner_centred_on(session.now().cells.bounds(), session.setup().area()));
}

void follow(const invocation& /*call*/, bound_universe& universe, bool on) {
    if (on) {
        universe.session->check();
        require_window(universe.session->setup());
    }
    universe.session->options().follow = on;
}

} // namespace

std::vector<command> plane_commands() {
    return {{"GoToGeneration", go_to_generation},
            {"MoveWindow", move_window},
            on_universe("CentreWindow", centre),
            toggle(
                "Follow", [](universe_session& session) { return session.options().follow; }, follow),
            toggle(
                "StopWhenSettled",
                [](universe_session& session) { return session.options().stop_when_settled; },
                [](const invocation&, bound_universe& one, bool on) {
                    one.session->options().stop_when_settled = on;
                })};
}

} // namespace calclife::calc
