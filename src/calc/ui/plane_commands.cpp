// Travelling in time and on the plane.

#include "calc/ui/questions.hpp"

namespace calclife::calc {

namespace {

void go_to_generation(const invocation& call) {
    std::string text;
    call.with_universe([&](bound_universe& universe) {
        universe.life->check();
        text = to_string(universe.life->now().accounts.generation + 1000);
    });
    questions ask(call, say("go_to_title"));
    ask.note(say("go_to_note"), 2);
    ask.text("Generation", say("label_generation"), text);
    if (ask.ask())
        call.jump([generation = parse_generation(text)](session& life) { return life.go_to(generation); });
}

void move_window(const invocation& call) {
    constexpr std::int64_t farthest = 999'999'999'999'999;
    point corner;
    call.with_universe([&](bound_universe& universe) {
        universe.life->require_plane();
        corner = universe.life->now().corner;
    });
    questions ask(call, say("undo_move_window"));
    ask.note(say("move_window_note"), 2);
    ask.number("X", std::string("x"), corner.x, -farthest, farthest);
    ask.number("Y", std::string("y"), corner.y, -farthest, farthest);
    if (ask.ask())
        call.with_universe([&](bound_universe& universe) { universe.life->move_window(corner); });
}

void centre(session& life) {
    life.require_plane();
    if (life.now().cells.empty())
        throw error("universe_is_empty");
    life.move_window(corner_centred_on(life.now().cells.bounds(), life.where().area()));
}

} // namespace

std::vector<command> plane_commands() {
    return {{"GoToGeneration", go_to_generation},
            {"MoveWindow", move_window},
            on_universe("CentreWindow", centre),
            toggle(
                "Follow", [](const session& life) { return life.following(); },
                [](const invocation&, bound_universe& one, bool on) { one.life->set_following(on); }),
            toggle(
                "StopWhenSettled", [](const session& life) { return life.stop_when_settled; },
                [](const invocation&, bound_universe& one, bool on) { one.life->stop_when_settled = on; })};
}

} // namespace calclife::calc
