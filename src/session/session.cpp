// How a session keeps in step with its sheet.

#include "session/session.hpp"

#include "session/run/status.hpp"

#include <utility>

namespace calclife {

namespace {

/// The longest that one tick spends writing the cells of a large range.
constexpr seconds write_slice{0.06};

} // namespace

universe_session::universe_session(const session_ports& ports, std::string identity)
    : ports_(ports), reader_(ports.cells, ports.panel),
      writer_(ports.cells, ports.panel, ports.screen, ports.scheduler, std::move(identity)),
      edges_(ports.panel, writer_), presenter_(writer_, ports.screen, ports.scheduler),
      history_(ports.messages, ports.scheduler),
      run_(state_, writer_, history_, ports.scheduler, ports.messages) {}

void universe_session::peek() {
    if (!too_new_)
        reader_.peek_at_settings(state_);
}

void universe_session::look_at_cells(bool thorough) {
    open();
    if (too_new_)
        throw error(fault::newer_format, "newer_format");
    reader_.read_cells(thorough, rules(), [this](reading found) { take_cells(std::move(found)); });
}

void universe_session::take_cells(reading found) {
    if (!found.numbers.empty())
        return take_numbers(std::move(found));
    if (found.cells != writer_.held()) {
        run_.stop(stop_reason::edited_cells);
        if (!half_written_)
            state_.take_edits(reader_.range(), writer_.held(), found.cells);
        half_written_ = false;
    } else if (found.nonstandard.empty() && writer_.held_numbers().empty()) {
        return;
    }
    const bool was_writing = writer_.writing();
    writer_.found(std::move(found));
    if (!running() || was_writing)
        writer_.aim(running() ? writer_.written() : state_.kept);
}

void universe_session::take_numbers(reading found) {
    // If the cells were last read as states, those stand for their numbers.
    std::vector<number_grid> before;
    if (writer_.held_numbers().empty() && writer_.written().has_only_computed_states() &&
        writer_.held() == found.cells && found.numbers.size() == 1 &&
        std::ranges::equal(found.numbers[0], found.cells.cells(), std::equal_to<double>()))
        before = found.numbers; // Those do not tell whether a dead cell is empty or holds 0.
    else if (writer_.held().area() == found.cells.area())
        before = writer_.held_numbers().size() == found.numbers.size()
                     ? writer_.held_numbers()
                     : numbers_for(writer_.held(), writer_.written().now.numbers.get(), found.numbers.size());
    const auto alike = [](const number_grid& a, const number_grid& b) {
        return std::ranges::equal(a, b, [](double x, double y) { return saved_alike(x, y); });
    };
    if (!std::ranges::equal(before, found.numbers, alike)) {
        run_.stop(stop_reason::edited_cells);
        if (!half_written_)
            state_.take_edits(reader_.range(), before, {found.cells.width(), found.cells.height()},
                              found.numbers);
        half_written_ = false;
    }
    writer_.found(std::move(found));
    writer_.aim(running() ? writer_.written() : state_.kept);
}

void universe_session::look_at_settings() {
    const universe_setup old_setup = setup();
    const double old_speed = reader_.speed();
    edges_.follow_rule();
    reader_.read_settings(state_);
    writer_.writes_zeros = setup().rule->writes_zeros;
    edges_.show(setup(), user_language());
    if (reader_.speed() != old_speed)
        run_.set_speed(reader_.speed());
    if (same_setup(setup(), old_setup))
        return;
    // A run goes on under a new rule. But leaving the plane would drop cells, and the status must say so
    // first.
    const bool carry_on = run_.is_running() && now().beyond(setup()) == 0;
    run_.stop(stop_reason::request);
    if (carry_on)
        begin_run();
}

void universe_session::check() {
    try {
        look_at_cells(true);
        look_at_settings();
        problem_.reset();
    } catch (const error& refusal) {
        show_problem(refusal);
        throw;
    }
}

universe_setup universe_session::setup_with(const std::optional<std::string>& rule_text,
                                            const std::optional<bounded_grid>& bounds,
                                            const rule_sources& sources,
                                            std::shared_ptr<const rule_files>& rules) {
    look_at_cells(true);
    return reader_.setup_with(rule_text, bounds, edges_.own_value(), sources, rules);
}

void universe_session::notice_edits() {
    try {
        look_at_cells(false);
        look_at_settings();
    } catch (const error&) {
        tick();
    }
}

void universe_session::tick() {
    try {
        look_at_cells(false);
        if (run_.leaves_result_to_caller())
            return;
        run_.collect();
        if (state_.past.bytes() != capped_at_)
            cap_checkpoints();
        look_at_settings();
        run_.stop_if_settled();
        problem_.reset();
        if (running())
            history_.write_if_watched();
        if (!writer_.writing() && run_.take_frame()) {
            const seconds interval(1 / std::min(reader_.speed(), frames_per_second));
            if (run_.options.in_viewer && presenter_.leaves_frame_to_viewer())
                run_.show_frame_again();
            else
                presenter_.animate(state_.kept, interval, panel(), run_.options.in_viewer);
        } else {
            presenter_.refresh_picture(panel());
            present(write_slice);
        }
    } catch (const error& refusal) {
        // A sheet that is protected while at rest is nothing to complain about, but a run that must stop is.
        const bool unheard = problem_ != refusal.words();
        const bool was_running = running();
        if ((show_problem(refusal) || was_running) && unheard)
            ports_.messages.report(refusal);
    }
}

bool universe_session::show_problem(const error& refusal) {
    problem_ = refusal.words();
    if (too_new())
        return false;
    try {
        ports_.cells.range();
    } catch (const error& obstacle) {
        stop(stop_reason::lost_sheet);
        if (obstacle.kind() != fault::bad_range)
            return false;
    }
    if (!writer_.knows_cells()) {
        writer_.write_slots({{slot::status, user_language().translate(*problem_)}});
    } else if (reader_.unread()) {
        // A cell could not be read, so none may be written. The counters go back to what the cells hold.
        stop(stop_reason::lost_sheet);
        writer_.write(seconds::zero(), panel());
    } else {
        run_.stop(stop_reason::request);
        present(std::nullopt);
    }
    return true;
}

void universe_session::present(std::optional<seconds> budget) {
    if (budget && presenter_.waits_for_user(panel()))
        return;
    if (!running() && writer_.written().key != state_.kept.key)
        writer_.aim(state_.kept);
    if (!running() && reader_.range().width * reader_.range().height <= small_range_cells)
        budget.reset();
    if (!running() && !budget)
        presenter_.before_last_write();
    presenter_.go_on(budget, panel());
    if (running() || writer_.writing())
        return;
    presenter_.rest();
    history_.write_up_to(now(), reader_.range());
}

void universe_session::write_out(bool at_rest) {
    look_at_cells(false);
    run_.collect();
    if (!scales().empty() && !problem_)
        refusal_in([&] { reader_.read_settings(state_); }); // The numbers may have outgrown their colours.
    writer_.aim(state_.kept);
    presenter_.go_on(std::nullopt, panel(at_rest));
    if (running())
        history_.write_so_far();
    else
        present(std::nullopt);
}

universe_setup universe_session::setup_in_range() const {
    return {setup().rule, setup().edges, reader_.range().width, reader_.range().height};
}

message universe_session::status(bool at_rest) const {
    if (problem_)
        return *problem_;
    const message words = status_of(state_, setup(), run_, at_rest);
    return edges_.overruled() ? say("status_and", words, say("status_edges_of_rule")) : words;
}

panel_values universe_session::panel(bool at_rest) const {
    return {now(),   setup_in_range(), status(at_rest), user_language(), at_rest ? std::nullopt : run_.rate(),
            scales()};
}

} // namespace calclife
