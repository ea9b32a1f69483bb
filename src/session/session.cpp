// How a session keeps in step with its sheet.

#include "session/session.hpp"

#include "formats/edges_text.hpp"

#include <utility>

namespace calclife {

namespace {

/// Up to this size, reading or writing every cell is too quick to notice.
constexpr std::int64_t small_board = 100'000;
constexpr seconds write_slice{0.06};

} // namespace

void session::content::restart(const cell_tree& cells, big generation) {
    kept.now = seeded(cells, generation);
    kept.seed = kept.now;
    past = timeline();
    loss = {};
}

session::session(sheet_port& sheet, screen_port& screen, scheduler_port& scheduler, std::string identity)
    : sheet_(sheet), screen_(screen), scheduler_(scheduler), identity_(std::move(identity)),
      presenter_(sheet, screen, scheduler), recorder_(sheet, scheduler) {}

void session::open() {
    if (opened_)
        return;
    const auto line = parse_receipt(text_of(sheet_.read(slot::store)));
    too_new_ = line && line->version > format_version;
    std::shared_ptr<const record> found;
    try {
        if (too_new_)
            throw error("newer_format");
        found = line ? sheet_.find_record(line->key) : nullptr;
    } catch (const error& refusal) {
        too_new_ = refusal.words().id == "newer_format";
        sheet_.report(refusal.words());
    }
    if (found)
        state_.kept = *found;
    else
        state_.kept = {line ? line->key : new_key(), {line ? line->accounts : read_counters(sheet_)}};
    if (!found && line && line->outside > 0 && !too_new_) {
        state_.loss = say("plane_lost", line->outside);
        sheet_.report(state_.loss);
    }
    try {
        const rect range = sheet_.range();
        range_ = {0, 0, range.width, range.height};
    } catch (const error&) {
        // Then its size is taken when it is first used.
    }
    presenter_.resume(state_.kept);
    opened_ = true;
}

void session::read_sheet(bool thorough) {
    open();
    if (too_new_)
        throw error("newer_format");
    const rect range = sheet_.range();
    const rect size{0, 0, range.width, range.height};
    if (range_.empty())
        range_ = size;
    const bool edited = sheet_.take_edited();
    unread_ = unread_ || edited || size != range_ || (thorough && size.width * size.height <= small_board);
    if (unread_) {
        absorb(read_universe(sheet_, size));
        unread_ = false;
    }
}

void session::absorb(reading found) {
    const grid& held = presenter_.held();
    if (found.cells != held) {
        roll_back();
        grid cells = found.cells;
        if (held.area() == cells.area()) {
            // The cells may be part way to a new generation, or lack some clicks: only the edits count.
            cells = now().cells.read(now().window(range_));
            for (const cell& edit : differences(held, found.cells))
                cells[edit.at] = edit.value;
        }
        const moment edited = with_window(now(), range_, cells);
        const bool as_saved =
            edited.accounts == now().accounts && cells == now().cells.read(now().window(range_));
        if (!as_saved || (!state_.kept.seed && edited.accounts.generation == 0))
            set_now(edited, true);
        range_ = cells.area();
    } else if (found.untidy.empty()) {
        return;
    }
    const bool was_writing = presenter_.writing();
    presenter_.found(std::move(found));
    if (!running() || was_writing)
        presenter_.aim(running() ? saved() : state_.kept);
}

void session::read_settings() {
    const double speed = parse_speed(sheet_.read(slot::speed));
    auto rules = state_.kept.rules;
    const world where = settings_.read(sheet_, range_, rules);
    if (rules != state_.kept.rules) {
        state_.kept.rules = rules;
        state_.kept.key = new_key();
    }
    if (running() && speed != speed_) {
        runner_->set_speed(speed);
        meter_ = {};
    }
    speed_ = speed;
    if (std::exchange(uncoloured_, false) || where.law != world_.law)
        sheet_.colour_states(*where.law);
    if (same_world(where, world_))
        return;
    // Leaving the plane would drop cells: stop, so that the status can say so first.
    const bool carry_on = running() && !job_ && now().beyond(where) == 0;
    halt();
    world_ = where;
    if (carry_on)
        launch(std::nullopt);
}

void session::set_now(moment when, bool edited) {
    record& kept = state_.kept;
    const big seed_generation = kept.seed ? kept.seed->accounts.generation : 0;
    if (edited && when.accounts.generation == seed_generation)
        kept.seed = when;
    if (edited) {
        state_.edited = true;
        recorder_.note_change();
    }
    kept.now = std::move(when);
    kept.key = new_key();
}

void session::check() {
    try {
        read_sheet(true);
        read_settings();
        problem_.reset();
    } catch (const error& refusal) {
        refuse(refusal);
        throw;
    }
}

world session::world_with(const std::optional<std::string>& rule_text,
                          const std::optional<bounded_grid>& bounds, const rule_sources& sources,
                          std::shared_ptr<const rule_files>& rules) {
    read_sheet(true);
    if (const point size{range_.width, range_.height}; bounds && !bounds->suits(size))
        throw error("grid_has_other_size", bounds->size_or(size).x, bounds->size_or(size).y, size.x, size.y);
    const auto [name, suffix] = split_suffix(rule_text ? *rule_text : text_of(sheet_.read(slot::rule)));
    world where{settings_reader().read_rule(sheet_, name, rules, sources),
                bounds ? bounds->border
                       : parse_edges(suffix.empty() ? text_of(sheet_.read(slot::edges)) : suffix,
                                     range_.width, range_.height),
                range_.width, range_.height};
    check_world(where);
    return where;
}

void session::peek() {
    auto rules = state_.kept.rules;
    if (!too_new_)
        world_ = settings_.read(sheet_, sheet_.range(), rules);
}

void session::notice_edits() {
    try {
        read_sheet(false);
        read_settings();
    } catch (const error&) {
        tick();
    }
}

void session::tick() {
    try {
        read_sheet(false);
        if (leaves_result_to_caller())
            return;
        if (running())
            take_news(runner_->take());
        read_settings();
        stop_if_settled();
        problem_.reset();
        if (running())
            recorder_.write_if_watched();
        if (!running() || job_ || presenter_.writing() || !frame_waiting_) {
            presenter_.refresh_picture(now());
            present(write_slice);
            return;
        }
        frame_waiting_ = false;
        presenter_.animate(state_.kept, seconds(1 / std::min(speed_, runner::frames_per_second)), panel());
    } catch (const error& refusal) {
        // A sheet that is protected while at rest is nothing to complain about; a run that must stop is.
        const bool unheard = problem_ != refusal.words();
        const bool was_running = running();
        if ((refuse(refusal) || was_running) && unheard)
            sheet_.report(refusal.words());
    }
}

bool session::refuse(const error& refusal) {
    problem_ = refusal.words();
    if (too_new_)
        return false;
    try {
        sheet_.range();
    } catch (const error& obstacle) {
        abandon();
        if (obstacle.words().id != "merged_cells" && obstacle.words().id != "range_too_large")
            return false;
    }
    if (!active()) {
        presenter_.write_inputs({{slot::status, sheet_.translate(*problem_)}});
    } else if (unread_) {
        // A cell could not be read, so none may be written; the counters go back to what the cells hold.
        abandon();
        presenter_.write_panel(panel());
    } else {
        halt();
        present(std::nullopt);
    }
    return true;
}

void session::present(std::optional<seconds> budget) {
    if (const seconds wait = write_cells_from_ - scheduler_.now(); budget && wait > seconds::zero()) {
        presenter_.write_panel(panel());
        scheduler_.wake(wait);
        return;
    }
    if (!running() && saved().key != state_.kept.key)
        presenter_.aim(state_.kept);
    if (range_.width * range_.height <= small_board && !running())
        budget.reset();
    presenter_.go_on(budget, panel());
    if (running() || presenter_.writing())
        return;
    presenter_.drop_picture();
    screen_.set_animating(false);
    recorder_.write_up_to(now());
}

void session::write_out(bool resting) {
    read_sheet(false);
    if (running())
        take_news(runner_->take());
    presenter_.aim(state_.kept);
    presenter_.go_on(std::nullopt, panel(resting));
    if (running())
        recorder_.write_so_far();
    else
        present(std::nullopt);
}

panel_values session::panel(bool resting) const {
    return {now(),
            world_now(),
            status(resting),
            running() && !resting ? meter_.rate() : std::nullopt,
            {.identity = identity_}};
}

message session::status(bool resting) const {
    if (problem_)
        return *problem_;
    if (job_ && reached_ && !resting)
        return say("status_jumping", *reached_, goal_);
    message words = running() && !job_ && !resting ? say("status_running") : say("status_stopped");
    const auto add = [&](const message& more) { words = say("status_and", words, more); };
    if (const auto found = verdict_now())
        add(describe_verdict(*found));
    for (const message& note : {state_.loss, note_})
        if (!note.empty())
            add(note);
    if (!world_.law)
        return words;
    if (const big foreign = foreign_cells(now().cells, *world_.law); foreign > 0)
        add(say("status_read_as_one", foreign));
    if (const big lost = now().beyond(world_); lost > 0)
        add(say("status_will_drop", lost));
    if (now().accounts.touched_border && world_.border.form == edges::shape::dead)
        add(say("status_touched_border", *now().accounts.touched_border));
    return words;
}

} // namespace calclife
