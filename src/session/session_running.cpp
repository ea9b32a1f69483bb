// How a session starts, follows and ends its runner.

#include "session/session.hpp"

#include <utility>

namespace calclife {

namespace {

/// A run leaves a checkpoint each second, unless it has gone so little further that a replay is instant.
constexpr seconds checkpoint_interval{1};
constexpr big quick_replay_cells = 200'000'000;
constexpr seconds time_to_paint{0.05};
constexpr seconds time_to_fetch{0.1};

} // namespace

void session::start() {
    check();
    if (running() && !job_)
        return;
    pause();
    remember(say("undo_run"), state_);
    launch(std::nullopt);
    present(std::nullopt);
}

void session::launch(std::optional<big> goal) {
    if (const big foreign = foreign_cells(now().cells, *world_.law); foreign > 0)
        note_ = say("status_read_as_one", foreign);
    const moment start = conformed(now(), world_);
    if (!state_.kept.seed && start.accounts.generation == 0)
        state_.kept.seed = start;
    set_now(start, false);
    if (state_.past.empty())
        recall_seed(seconds(0.05));
    const big generation = start.accounts.generation;
    const auto* last = state_.past.before(generation);
    const bool anchor =
        std::exchange(state_.edited, false) || last == nullptr || !same_world(last->where, world_);
    state_.past.add({start, world_, anchor});
    const auto* origin = state_.past.anchor_before(generation);
    if (origin != nullptr && (!lookout_ || !lookout_->began_at(*origin)))
        lookout_ = std::make_shared<watch>(world_, origin->when);
    run_from(start, world_, goal);
}

void session::run_from(const moment& start, const world& where, std::optional<big> goal) {
    if (recording())
        recorder_.log()->enter(start.accounts, start.cells.counts());
    checkpoint_at_ = scheduler_.now();
    meter_ = {};
    meter_.add(checkpoint_at_, start.accounts.generation);
    runner_ = std::make_unique<runner>(runner::plan{where, start, speed_, goal, recorder_.log(), lookout_},
                                       [&scheduler = scheduler_] { scheduler.wake(seconds::zero()); });
    started_at_ = start.accounts.generation;
    goal_ = goal.value_or(0);
    job_ = goal ? std::make_shared<job>(job{runner_->ended()}) : nullptr;
    screen_.set_animating(!goal);
}

std::shared_ptr<session::job> session::step(big generations) {
    if (generations < 0)
        throw error("negative_generations");
    check();
    pause();
    const big goal = checked_add(now().accounts.generation, generations);
    if (generations == 0) {
        present(std::nullopt);
        return std::make_shared<job>(job{.over = true, .completed = true});
    }
    remember(say("undo_step"), state_);
    launch(goal);
    return job_;
}

std::shared_ptr<session::job> session::back(big generations) {
    if (generations < 0)
        throw error("negative_generations");
    check();
    pause();
    const big goal = now().accounts.generation - generations;
    const std::optional<moment>& seed = state_.kept.seed;
    const big first = seed ? seed->accounts.generation : 0;
    if (generations == 0)
        return step(0);
    if (goal < first)
        throw error("before_the_seed", first);
    if (state_.past.before(goal) == nullptr)
        recall_seed(seconds(0.5));
    const auto* known = state_.past.before(goal);
    if (known == nullptr && !seed)
        throw error("seed_lost");
    if (known == nullptr && goal > first)
        throw error("past_forgotten",
                    (state_.past.empty() ? now() : state_.past.first().when).accounts.generation);
    const timeline::checkpoint from = known ? *known : timeline::checkpoint{conformed(*seed, world_), world_};
    remember(say("undo_back"), state_);
    run_from(from.when, from.where, goal);
    // Leaving the plane moved the origin.
    if (from.where.border != world_.border || !world_.border.endless())
        corner_after_ = from.when.corner;
    return job_;
}

/// Checkpoints are not saved. The seed stands in for them if it leads, unedited, to the first moment known.
void session::recall_seed(seconds patience) {
    const std::optional<moment>& seed = state_.kept.seed;
    const moment known = state_.past.empty() ? now() : state_.past.first().when;
    if (!seed || seed->accounts.generation >= known.accounts.generation)
        return;
    const moment origin = conformed(*seed, world_);
    const auto replay = make_universe(world_, origin.cells);
    ledger accounts = origin.accounts;
    const seconds deadline = scheduler_.now() + patience;
    replay->advance(known.accounts.generation - accounts.generation, accounts, pace::may_jump,
                    [&] { return scheduler_.now() > deadline; });
    if (accounts != known.accounts ||
        replay->read(known.window(range_)) != known.cells.read(known.window(range_)))
        return;
    state_.edited = state_.edited && !state_.past.empty();
    state_.past.prepend({origin, world_, true});
}

std::optional<verdict> session::verdict_now() const {
    const auto* origin = state_.past.anchor_before(now().accounts.generation);
    if (!lookout_ || state_.edited || origin == nullptr || !same_world(origin->where, world_) ||
        !lookout_->began_at(*origin))
        return std::nullopt;
    return lookout_->verdict_at(now().accounts.generation);
}

void session::stop_if_settled() {
    const auto found = stop_when_settled && running() && !job_ ? verdict_now() : std::nullopt;
    if (!found || found->since <= started_at_)
        return;
    halt();
    // A fast run is past that generation by the time the verdict is in.
    if (const auto* from = state_.past.before(found->since); now().accounts.generation > found->since)
        run_from(from->when, from->where, found->since);
}

std::shared_ptr<session::job> session::go_to(big generation) {
    check();
    pause();
    const big current = now().accounts.generation;
    return generation >= current ? step(generation - current) : back(current - generation);
}

/// If a tick wrote it, Calc would paint it before the caller could go on. It is not kept for long, for the
/// caller may have failed.
bool session::leaves_result_to_caller() {
    if (!job_ || !job_->awaited || job_->computed.wait_for(seconds::zero()) != std::future_status::ready)
        return false;
    job_->kept_until = job_->kept_until.value_or(scheduler_.now() + time_to_fetch);
    const seconds left = *job_->kept_until - scheduler_.now();
    if (left > seconds::zero())
        scheduler_.wake(left);
    return left > seconds::zero();
}

void session::take_news(runner::news news) {
    for (moment& edited : news.edited) {
        edited.corner = now().corner;
        set_now(edited, true);
        state_.past.add({edited, world_, std::exchange(state_.edited, false)});
    }
    if (news.lookout)
        lookout_ = news.lookout;
    if (news.reached)
        reached_ = news.reached;
    if (news.latest) {
        news.latest->corner = corner_after_.value_or(now().corner);
        follow(*news.latest);
        set_now(*news.latest, false);
        state_.edited = false;
        frame_waiting_ = true;
        meter_.add(scheduler_.now(), now().accounts.generation);
        if (!job_ && scheduler_.now() - checkpoint_at_ >= checkpoint_interval && worth_a_checkpoint()) {
            state_.past.add({now(), world_});
            checkpoint_at_ = scheduler_.now();
        }
    }
    if (!news.finished)
        return;
    if (news.failure) {
        note_ = news.failure->words();
        if (!job_ || !job_->awaited)
            sheet_.report(note_);
    }
    if (job_) {
        job_->failure = news.failure;
        job_->completed = now().accounts.generation == goal_;
    }
    end_run();
}

bool session::worth_a_checkpoint() const {
    const auto* last = state_.past.before(now().accounts.generation);
    const big cells = std::max<big>(range_.width * range_.height, now().cells.population());
    return last == nullptr ||
           now().accounts.generation - last->when.accounts.generation >= quick_replay_cells / cells;
}

void session::follow(moment& when) const {
    if (!following_ || !world_.border.endless() || when.cells.empty())
        return;
    // What is in sight is followed, not debris far behind.
    const rect window = when.window(range_);
    const rect in_sight = cell_tree::from_grid(when.cells.read(window), window.corner()).bounds();
    when.corner = world_.border.endless_part(
        corner_centred_on(in_sight.empty() ? when.cells.bounds() : in_sight, range_));
}

void session::halt() {
    if (running())
        take_news(runner_->finish());
}

void session::end_run() {
    if (!running())
        return;
    runner_.reset();
    if (job_)
        job_->over = true;
    job_.reset();
    reached_.reset();
    corner_after_.reset();
    frame_waiting_ = false;
    recorder_.note_change();
}

void session::stop() {
    try {
        read_sheet(false);
        if (running()) {
            runner::news last = runner_->finish();
            // It stops on the frame that is in sight, so that the screen stands still at once.
            if (presenter_.picture_shown() && !job_ && !recording() && last.edited.empty())
                last.latest.reset();
            take_news(std::move(last));
        }
    } catch (const error&) {
        // The tick meets the same refusal, and stops the run as far as it allows.
    }
    tick();
}

void session::stop_in_sight() {
    if (presenter_.picture_shown())
        write_cells_from_ = scheduler_.now() + time_to_paint;
    stop();
}

/// Returns to the generation that the cells hold, keeping the clicks that they have not had yet.
void session::roll_back() {
    if (!running())
        return;
    end_run();
    set_now(clicked_on_ == saved().key ? with_edits(saved().now, clicks_) : saved().now, true);
    clicks_.clear();
}

void session::abandon() {
    roll_back();
    unread_ = uncoloured_ = true;
    presenter_.drop_picture();
    screen_.set_animating(false);
}

void session::require_plane() {
    check();
    if (!world_.border.endless())
        throw error("needs_the_plane");
}

void session::move_window(point corner) {
    require_plane();
    constexpr std::int64_t farthest = std::int64_t{1} << 60;
    if (std::max(std::abs(corner.x), std::abs(corner.y)) > farthest)
        throw error("plane_too_wide");
    if (!running())
        remember(say("undo_move_window"), state_);
    moment moved = now();
    moved.corner = moved.corner + world_.border.endless_part(corner - moved.corner);
    set_now(moved, false);
    frame_waiting_ = true;
    tick();
}

void session::set_following(bool on) {
    if (on)
        require_plane();
    following_ = on;
}

void session::record_history(std::unique_ptr<history_port> target) {
    check();
    const bool resume = running() && !job_;
    halt();
    recorder_.write_up_to(now());
    recorder_.begin(panel_states(*world_.law), std::move(target));
    recorder_.write_up_to(now());
    if (resume)
        launch(std::nullopt);
    present(std::nullopt);
}

} // namespace calclife
