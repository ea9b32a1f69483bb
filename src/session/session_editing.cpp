// How a session changes its universe, and how Undo takes that back.

#include "session/session.hpp"

#include <utility>

namespace calclife {

void session::pause() {
    if (!running())
        note_ = {};
    halt();
    scheduler_.wake(seconds::zero()); // Should the command then refuse, the stop still gets written.
}

void session::remember(const message& title, content before) {
    sheet_.add_undo(title, [self = weak_from_this(), other = std::make_shared<content>(std::move(before))] {
        if (const auto alive = self.lock())
            alive->exchange(*other);
    });
}

session::content session::put(content next) {
    content previous = state_;
    for (const auto& [which, value] : next.inputs)
        previous.inputs.emplace_back(which, sheet_.read(which));
    presenter_.write_inputs(std::exchange(next.inputs, {}));
    state_ = std::move(next);

    state_.kept.key = new_key();
    recorder_.note_change();
    try {
        read_settings();
        problem_.reset();
    } catch (const error& refusal) {
        problem_ = refusal.words();
    }
    present(std::nullopt);
    return previous;
}

void session::exchange(content& other) {
    read_sheet(true);
    pause();
    other = put(other);
}

void session::change(const message& title, const std::function<void(content&, const world&)>& edit,
                     bool settings_needed) {
    if (settings_needed)
        check();
    else
        read_sheet(true);
    pause();
    content next = state_;
    edit(next, world_now());
    next.edited = true;
    record& kept = next.kept;
    if (kept.now.accounts.generation == (kept.seed ? kept.seed->accounts.generation : 0))
        kept.seed = kept.now;
    remember(title, put(std::move(next)));
}

state session::toggle(point at, state ink) {
    read_sheet(false);
    if (job_)
        halt();
    if (!running())
        remember(say("undo_draw"), state_);
    const point on_plane = now().corner + at;
    if (now().cells.read({on_plane.x, on_plane.y, 1, 1})[{0, 0}] != 0)
        ink = 0;
    else if (!world_.law || !world_.law->has_state(ink))
        ink = 1;
    draw({&at, 1}, ink);
    return ink;
}

void session::draw(std::span<const point> cells, state ink) {
    read_sheet(false);
    if (job_)
        return;
    if (running()) {
        std::vector<cell> edits;
        for (const point at : cells)
            if (range_.contains(at))
                edits.push_back({now().corner + at, world_.law->has_state(ink) ? ink : state{1}});
        if (std::exchange(clicked_on_, saved().key) != saved().key)
            clicks_.clear();
        clicks_.insert(clicks_.end(), edits.begin(), edits.end());
        runner_->edit(edits);
    } else {
        grid shown = now().cells.read(now().window(range_));
        for (const point at : cells)
            if (range_.contains(at))
                shown[at] = ink;
        set_now(with_window(now(), range_, shown), true);
    }
    tick();
}

} // namespace calclife
