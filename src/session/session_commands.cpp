// A session's commands, and how Undo takes them back. Each does all that may refuse before `take_over`.

#include "engine/plane_limits.hpp"
#include "session/session.hpp"

#include <utility>

namespace calclife {

namespace {

/// How long Step Back may hold up the office to verify a seed, before it leaves that to a runner.
constexpr seconds time_to_verify_seed{0.1};

void check_count(big generations) {
    if (generations < 0)
        throw error("negative_generations");
}

} // namespace

void universe_session::take_over(stop_reason why) {
    if (!running())
        run_.note = {};
    run_.stop(why);
    ports_.scheduler.wake(seconds::zero());
}

void universe_session::begin_run() {
    run_.run(setup(), reader_.speed());
    ports_.screen.set_animating(true);
}

void universe_session::start() {
    check();
    if (run_.is_running())
        return;
    take_over(stop_reason::user);
    add_undo(say("undo_run"), state_);
    begin_run();
    present(std::nullopt);
}

void universe_session::stop(stop_reason why) {
    if (why == stop_reason::lost_sheet) {
        run_.stop(why);
        reader_.forget();
        presenter_.rest();
        return;
    }
    halt(why);
    tick();
}

void universe_session::halt(stop_reason why) {
    if (why == stop_reason::user)
        presenter_.let_user_see();
    try {
        look_at_cells(false);
        run_.stop(why);
    } catch (const error&) {
        // The tick meets the same refusal, and stops the run as far as that allows.
    }
    ports_.scheduler.wake(seconds::zero());
}

std::shared_ptr<job> universe_session::step(big generations) {
    check_count(generations);
    check();
    run_.collect();
    return jump_to(checked_add(state_.generation(), generations));
}

std::shared_ptr<job> universe_session::back(big generations) {
    check_count(generations);
    check();
    run_.collect();
    return jump_to(saturating_subtract(state_.generation(), generations));
}

std::shared_ptr<job> universe_session::go_to(big generation) {
    check();
    run_.collect();
    return jump_to(generation);
}

std::shared_ptr<job> universe_session::jump_to(big goal) {
    const seconds deadline = ports_.scheduler.now() + time_to_verify_seed;
    const auto plan = [&]() -> std::optional<replay> {
        if (goal >= state_.generation())
            return std::nullopt;
        return plan_replay(state_, setup(), goal, [&] { return ports_.scheduler.now() > deadline; });
    };
    const std::string validated = state_.kept.key;
    std::optional<replay> way_back = plan();
    take_over(stop_reason::command);
    if (state_.kept.key != validated) // A click was on its way to the runner.
        way_back = plan();

    if (goal == state_.generation()) {
        present(std::nullopt);
        return std::make_shared<job>(job{.over = true, .completed = true});
    }
    ports_.screen.set_animating(false);
    if (way_back)
        return run_.go_back(setup(), *way_back, [this] { add_undo(say("undo_back"), state_); });
    add_undo(say("undo_step"), state_);
    return run_.jump(setup(), goal);
}

void universe_session::apply(const universe_change& change) {
    if (change.needs_settings)
        check();
    else
        look_at_cells(true);
    const auto edited = [&] {
        universe_state next = state_;
        change.edit(next, setup_in_range());
        next.edit_to(next.now());
        return next;
    };
    const std::string validated = state_.kept.key;
    universe_state next = edited();
    const panel_entries inputs = changed_inputs(change.inputs);
    take_over(stop_reason::command);
    if (state_.kept.key != validated) // A click was on its way to the runner.
        next = edited();

    panel_entries old_inputs = exchange_inputs(inputs);
    add_undo(change.title, std::exchange(state_, std::move(next)), std::move(old_inputs));
    show_new_state();
}

panel_entries universe_session::changed_inputs(panel_entries inputs) const {
    std::erase_if(inputs, [&](const auto& entry) {
        return entry.second ==
               (entry.first == slot::edges ? edges_.own_value() : ports_.panel.read(entry.first));
    });
    for (const auto& [which, value] : inputs)
        ports_.panel.check_input(which);
    return inputs;
}

panel_entries universe_session::exchange_inputs(const panel_entries& inputs) {
    if (!inputs.empty())
        edges_.give_back();
    panel_entries held;
    for (const auto& [which, value] : inputs)
        held.emplace_back(which, ports_.panel.read(which));
    writer_.write_slots(inputs);
    return held;
}

void universe_session::show_new_state() {
    try {

        look_at_settings();
        problem_.reset();
    } catch (const error& refusal) {
        problem_ = refusal.words();
    }
    present(std::nullopt);
}

void universe_session::add_undo(const message& title, universe_state before, panel_entries inputs) {
    const auto step = std::make_shared<undo_step>(undo_step{std::move(before), std::move(inputs)});
    ports_.undo.add_undo(title, [self = weak_from_this(), step](undo_direction direction) {
        if (const auto alive = self.lock())
            alive->undo_or_redo(*step, direction);
    });
    undo_steps_.push_back(step);
    cap_checkpoints();
}

void universe_session::cap_checkpoints() {
    std::erase_if(undo_steps_, [](const auto& step) { return step.expired(); });
    std::vector<std::shared_ptr<undo_step>> steps;
    std::vector<checkpoints*> lists;
    for (auto each = undo_steps_.rbegin(); each != undo_steps_.rend(); ++each)
        if (steps.emplace_back(each->lock()))
            lists.push_back(&steps.back()->other.past);
    state_.past.share_room_with(lists);
    capped_at_ = state_.past.bytes();
}

void universe_session::undo_or_redo(undo_step& step, undo_direction direction) {
    // After an Undo that was refused, the office still offers Redo, which then has nothing to do.
    if (step.last == direction)
        return;
    look_at_cells(true);
    const panel_entries inputs = changed_inputs(step.inputs);
    take_over(stop_reason::user);
    step.inputs = exchange_inputs(inputs);
    std::swap(state_, step.other);
    step.last = direction;
    state_.kept.key = new_key();
    show_new_state();
}

state universe_session::toggle(point at, state draw_state, std::size_t variable) {
    look_at_cells(false);
    if (run_.is_jumping())
        run_.stop(stop_reason::user);
    if (!running())
        add_undo(say("undo_draw"), state_);
    if (variable < scales().size()) {
        const bool erasing =
            setup().area().contains(at) &&
            now().numbers_in(reader_.range(), scales().size())->at(variable, at) == brush(variable);
        draw({&at, 1}, erasing ? 0 : 1, variable);
        return erasing ? 0 : 1;
    }
    const point on_plane = now().corner + at;
    if (!setup().rule || !setup().rule->has_state(draw_state))
        draw_state = 1;
    if (now().cells.read({on_plane.x, on_plane.y, 1, 1})[{0, 0}] == draw_state)
        draw_state = 0;
    draw({&at, 1}, draw_state);
    return draw_state;
}

/// A runner takes only states, so the run is ended for a moment.
void universe_session::paint(std::span<const point> cells, bool erasing, std::size_t variable) {
    const bool resume = run_.is_running();
    run_.stop(stop_reason::command);
    const rect& range = reader_.range();
    const field_ptr old = now().numbers_in(range, scales().size());
    std::vector<number_grid> numbers = old->variables();
    // Where the dead cells are 0, and not empty, an erased one is too.
    const double value = !erasing                             ? brush(variable) + 0.0
                         : old->kinds().zeros || variable > 0 ? 0.0
                                                              : empty_cell;
    for (const point at : cells)
        if (range.contains(at))
            numbers[variable][at.y * range.width + at.x] = value;
    state_.edit_to(with_numbers(now(), range, old->size(), std::move(numbers)));
    if (resume) {
        begin_run();
        run_.show_frame_again();
    }
    tick();
}

void universe_session::draw(std::span<const point> cells, state draw_state, std::size_t variable) {
    look_at_cells(false);
    if (run_.is_jumping())
        return;
    if (variable < scales().size())
        return paint(cells, draw_state == 0, variable);
    if (running() && !setup().rule->has_state(draw_state))
        draw_state = 1;
    std::vector<cell> edits;
    for (const point at : cells)
        if (space().contains(now().corner + at))
            edits.push_back({now().corner + at, draw_state});
    if (running())
        run_.edit(edits);
    else
        state_.edit_to(with_edits_near(now(), reader_.range(), edits));
    tick();
}

void universe_session::move_window(point corner) {
    check();
    require_window(setup());
    if (!whole_plane.contains(corner))
        throw error(fault::plane_out_of_reach, "plane_too_wide");
    if (!running())
        add_undo(say("undo_move_window"), state_);
    snapshot moved = now();
    moved.corner = moved.corner + setup().edges.endless_part(corner - moved.corner);
    state_.move_to(std::move(moved));
    run_.show_frame_again();
    tick();
}

void universe_session::set_step_size(big generations) {
    if (generations < 1 || generations > largest_step_size)
        throw error("out_of_range", say("label_step_size"), 1, largest_step_size);
    check();
    if (generations != run_.options.step_size)
        state_.kept.key = new_key(); // The store cell changes, and so the document asks to be saved.
    run_.options.step_size = generations;
    run_.set_speed(reader_.speed());
    tick();
}

void universe_session::stop_when_settled(bool on, double tolerance) {
    run_.options.stop_when_settled = on;
    run_.options.tolerance = tolerance;
    run_.set_speed(reader_.speed());
}

void universe_session::limit_flashing(bool on) {
    if (std::exchange(run_.options.limits_flashing, on) != on)
        run_.set_speed(reader_.speed());
}

void universe_session::record_history(std::unique_ptr<counter_log_port> target) {
    check();
    const bool resume = run_.is_running();
    run_.stop(stop_reason::request);
    history_.write_up_to(now(), reader_.range());
    state_.kept.key = new_key(); // The store cell changes, and so the document asks to be saved.
    history_.begin(history_columns(*setup().rule), std::move(target));
    history_.write_up_to(now(), reader_.range());
    if (resume)
        begin_run();
    present(std::nullopt);
}

} // namespace calclife
