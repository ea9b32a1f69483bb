#include "session/run/run_controller.hpp"

#include <utility>

namespace calclife {

namespace {

/// A run leaves a checkpoint this often, unless it has gone so little further that a replay is quick.
constexpr seconds checkpoint_interval{1};
constexpr seconds time_to_recall_seed{0.05};
/// A result is not left to its caller for longer than this, because the caller may have failed.
constexpr seconds time_to_fetch{0.1};

/// The window follows what is in sight, and not debris that lies far behind.
point corner_following(const snapshot& shown, const universe_setup& setup) {
    const rect window = shown.window(setup.area());
    const rect in_sight = cell_tree::from_grid(shown.cells.read(window), window.corner()).bounds();
    return setup.edges.endless_part(
        corner_centred_on(in_sight.empty() ? shown.cells.bounds() : in_sight, setup.area()));
}

} // namespace

runner* run_controller::thread() const {
    if (const auto* run = std::get_if<running>(&activity_))
        return run->thread.get();
    return is_jumping() ? std::get<jumping>(activity_).thread.get() : nullptr;
}

tempo run_controller::tempo_at(double speed) const {
    const bool watches_numbers = options.stop_when_settled && setup_.rule->formulas();
    return {speed, options.step_size, watches_numbers ? std::optional(options.tolerance) : std::nullopt,
            options.limits_flashing};
}

runner::plan run_controller::prepare(const universe_setup& setup) {
    setup_ = setup;
    if (const big unknown = cells_in_unknown_states(state_.now().cells, *setup.rule); unknown > 0)
        note = say("status_read_as_one", unknown);
    const snapshot start = adapted_to(state_.now(), setup);
    const big generation = start.counters.generation;
    if (!state_.kept.seed && generation == 0)
        state_.kept.seed = start;
    state_.move_to(start);
    if (const seconds deadline = scheduler_.now() + time_to_recall_seed; state_.past.empty())
        recall_seed(state_, setup, [&] { return scheduler_.now() > deadline; });

    const auto* last = state_.past.before(generation);
    const bool anchor =
        std::exchange(state_.edited, false) || last == nullptr || !same_setup(last->setup, setup);
    state_.past.add({start, setup, anchor});
    const auto* origin = state_.past.anchor_before(generation);
    if (origin != nullptr && (!verdict_ || !verdict_->began_at(*origin)))
        verdict_ = std::make_shared<background_verdict>(setup, origin->state);
    if (history_.log())
        history_.log()->enter(start, start.window(setup.area()));
    return {.setup = setup, .start = start, .log = history_.log(), .verdict = verdict_};
}

void run_controller::run(const universe_setup& setup, double speed) {
    runner::plan plan = prepare(setup);
    plan.asked = tempo_at(speed);
    running run{std::make_unique<runner>(std::move(plan), scheduler_), state_.generation(), scheduler_.now()};
    run.meter.add(run.checkpoint_at, run.started_at);
    activity_ = std::move(run);
}

std::shared_ptr<job> run_controller::jump(const universe_setup& setup, big goal) {
    runner::plan plan = prepare(setup);
    plan.stops = {goal};
    return begin_jump(std::move(plan), {});
}

std::shared_ptr<job> run_controller::go_back(const universe_setup& setup, replay plan,
                                             std::function<void()> before_arrival) {
    setup_ = setup;
    runner::plan work{
        .setup = plan.from.setup, .start = plan.from.state, .stops = plan.stops(), .verdict = verdict_};
    return begin_jump(std::move(work),
                      {.back = std::move(plan), .before_arrival = std::move(before_arrival)});
}

std::shared_ptr<job> run_controller::begin_jump(runner::plan plan, jumping details) {
    details.last_stop = plan.stops.back();
    details.thread = std::make_unique<runner>(std::move(plan), scheduler_);
    details.handle = std::make_shared<job>(job{details.thread->ended()});
    return activity_.emplace<jumping>(std::move(details)).handle;
}

void run_controller::stop(stop_reason why) {
    if (is_idle())
        return;
    if (why == stop_reason::edited_cells || why == stop_reason::lost_sheet) {
        const saved_state& in_cells = sheet_.written();
        const auto* run = std::get_if<running>(&activity_);
        snapshot kept =
            run && run->clicked_on == in_cells.key ? with_edits(in_cells.now, run->clicks) : in_cells.now;
        become_idle();
        state_.edit_to(std::move(kept));
        return;
    }
    runner::update last = thread()->finish();
    // A history has rows up to the last generation computed, so a person's stop ends there while one is kept.
    const bool in_sight =
        why == stop_reason::command || (why == stop_reason::user && is_running() && !history_.log());
    if (in_sight && last.edited.empty()) {
        last.latest.reset();
        last.settled = false;
        last.stops.clear();
    }
    take(std::move(last));
}

void run_controller::become_idle() {
    if (const auto* jump = std::get_if<jumping>(&activity_))
        jump->handle->over = true;
    activity_ = idle{};
}

void run_controller::collect() {
    if (!is_idle())
        take(thread()->take());
}

void run_controller::take(runner::update update) {
    auto* jump = std::get_if<jumping>(&activity_);
    if (jump == nullptr) {
        take_frame_of_run(std::get<running>(activity_), update);
    } else if (!update.finished) {
        jump->reached = update.reached ? update.reached : jump->reached;
    } else {
        try {
            if (jump->back)
                arrive_back(*jump, update);
            else if (update.latest)
                move_to(*update.latest, state_.now().corner);
        } catch (const error& refusal) {
            update.failure = refusal;
        }
        jump->handle->failure = update.failure;
        jump->handle->completed = state_.generation() == (jump->back ? jump->back->goal : jump->last_stop);
    }
    if (!update.finished)
        return;
    const bool awaited = jump != nullptr && jump->handle->awaited;
    become_idle();
    if (update.settled)
        note = say("status_settled", state_.generation());
    if (update.failure)
        note = update.failure->words();
    if (update.failure && !awaited)
        messages_.report(*update.failure);
}

void run_controller::take_frame_of_run(running& run, const runner::update& update) {
    for (snapshot edited : update.edited) {
        edited.corner = state_.now().corner;
        state_.edit_to(edited);
        state_.past.add({edited, setup_, std::exchange(state_.edited, false)});
    }
    if (update.verdict)
        verdict_ = update.verdict;
    if (!update.latest)
        return;
    move_to(*update.latest, state_.now().corner);
    const seconds now = scheduler_.now();
    run.frame_waiting = true;
    run.meter.add(now, state_.generation());
    if (now - run.checkpoint_at < checkpoint_interval)
        return;
    const auto* last = state_.past.before(state_.generation());
    if (last == nullptr || saturating_subtract(state_.generation(), last->state.counters.generation) >=
                               quickly_replayed(state_.now(), setup_)) {
        state_.past.add({state_.now(), setup_});
        run.checkpoint_at = now;
    }
}

void run_controller::arrive_back(const jumping& jump, const runner::update& update) {
    const replay& plan = *jump.back;
    if (update.stops.size() < plan.stops().size())
        return;
    checkpoints past = state_.past;
    const snapshot reached = plan.conclude(update.stops, past);
    if (jump.before_arrival)
        jump.before_arrival();
    state_.past = std::move(past);
    // On the plane the window stays where it is. Leaving the plane moved the origin, so then it goes back
    // too.
    const bool same_plane = plan.from.setup.edges == setup_.edges && setup_.edges.endless();
    move_to(reached, same_plane ? state_.now().corner : plan.from.state.corner);
    if (history_.log())
        history_.log()->enter(reached, state_.now().window(setup_.area()));
}

void run_controller::move_to(snapshot reached, point corner) {
    reached.corner = corner;
    if (options.follow && setup_.edges.endless() && !reached.cells.empty())
        reached.corner = corner_following(reached, setup_);
    state_.move_to(std::move(reached));
    state_.edited = false;
}

void run_controller::stop_if_settled() {
    const auto found = options.stop_when_settled && is_running() ? verdict_now(setup_) : std::nullopt;
    if (!found || found->since <= std::get<running>(activity_).started_at)
        return;
    stop(stop_reason::request);
    // A fast run is past that generation by the time the verdict is known.
    if (const auto* from = state_.past.before(found->since);
        from != nullptr && state_.generation() > found->since)
        go_back(setup_, {*from, found->since}, nullptr);
}

bool run_controller::leaves_result_to_caller() {
    auto* jump = std::get_if<jumping>(&activity_);
    if (jump == nullptr || !jump->handle->awaited ||
        jump->handle->computed.wait_for(seconds::zero()) != std::future_status::ready)
        return false;
    jump->left_to_caller_until = jump->left_to_caller_until.value_or(scheduler_.now() + time_to_fetch);
    const seconds left = *jump->left_to_caller_until - scheduler_.now();
    if (left > seconds::zero())
        scheduler_.wake(left);
    return left > seconds::zero();
}

void run_controller::set_speed(double speed) {
    if (auto* run = std::get_if<running>(&activity_)) {
        run->thread->set_tempo(tempo_at(speed));
        run->meter = {};
    }
}

void run_controller::edit(const std::vector<cell>& cells) {
    auto& run = std::get<running>(activity_);
    if (std::exchange(run.clicked_on, sheet_.written().key) != sheet_.written().key)
        run.clicks.clear();
    run.clicks.insert(run.clicks.end(), cells.begin(), cells.end());
    run.thread->edit(cells);
}

bool run_controller::take_frame() {
    return is_running() && std::exchange(std::get<running>(activity_).frame_waiting, false);
}

void run_controller::show_frame_again() {
    if (auto* run = std::get_if<running>(&activity_))
        run->frame_waiting = true;
}

std::optional<double> run_controller::rate() const {
    return is_running() ? std::get<running>(activity_).meter.rate() : std::nullopt;
}

std::optional<std::pair<big, big>> run_controller::progress() const {
    const auto* jump = std::get_if<jumping>(&activity_);
    return jump && jump->reached ? std::optional(std::pair(*jump->reached, jump->last_stop)) : std::nullopt;
}

std::optional<verdict> run_controller::verdict_now(const universe_setup& setup) const {
    const auto* origin = state_.past.anchor_before(state_.generation());
    if (!verdict_ || state_.edited || origin == nullptr || !same_setup(origin->setup, setup) ||
        !verdict_->began_at(*origin))
        return std::nullopt;
    return verdict_->verdict_at(state_.generation());
}

} // namespace calclife
