#include "app/viewer/viewer.hpp"

#include "app/document/rule_sheet.hpp"
#include "app/viewer/side_panel.hpp"
#include "drawing/marks.hpp"
#include "drawing/rasterize.hpp"
#include "formats/rules/palette.hpp"
#include "session/commands/lesson.hpp"

#include <cmath>

namespace calclife::app {

namespace {

/// With smaller cells, a first drag is more likely meant to pan than to draw.
constexpr int least_pixels_to_draw = 3;
/// The eye needs no more of a chart, and the cells keep their frames.
constexpr seconds side_interval{0.08};

/// The cells of a tree never change, so two that share them differ only by their place.
bool same_cells(const cell_tree& a, const cell_tree& b) {
    return (a.empty() && b.empty()) || (&a.content() == &b.content() && a.origin() == b.origin());
}

bool looks_alike(const scene& a, const scene& b) {
    return same_cells(a.cells, b.cells) && same_cells(a.floating, b.floating) &&
           a.generation == b.generation && a.space == b.space && a.window == b.window &&
           a.palette == b.palette && a.view == b.view;
}

} // namespace

universe_viewer::~universe_viewer() {
    turn_to(nullptr);
}

void universe_viewer::open(document& book, const std::shared_ptr<sheet_universe>& shown,
                           const window_maker& make_window) {
    if (!book.viewer) {
        book.viewer = std::make_shared<universe_viewer>(book);
        book.observe(book.viewer.get(), [weak = std::weak_ptr(book.viewer)] {
            if (const auto alive = weak.lock())
                alive->refresh();
        });
    }
    const auto viewer = book.viewer;
    viewer->turn_to(shown);
    viewer->in_front_ = shown;
    viewer->state_.closing = false;
    if (!viewer->window_)
        viewer->window_ = make_window(viewer);
    viewer->refresh();
    if (viewer->window_)
        viewer->window_->raise();
}

void universe_viewer::run(const std::function<void(viewer_state&)>& change, bool deliberate) {
    document& book = state_.book;
    if (!window_)
        return;
    if (!book.busy() && !updating_) {
        if (deliberate && !state_.universe->floating)
            book.messages().withdraw();
        if (deliberate)
            state_.explained.reset();
        ++changing_;
        const auto failure = book.desktop().failure_in([&] { change(state_); });
        --changing_;
        if (failure)
            book.messages().report(*failure);
    }
    book.clock().wake(seconds::zero());
}

void universe_viewer::refresh() {
    if (updating_ || (changing_ > 0 && !state_.commanding))
        return;
    updating_ = true;
    if (changing_ > 0) {
        // A run goes on behind a dialog, but the viewer must not close or turn to another universe meanwhile.
        state_.book.desktop().log_failure_in([&] {
            if (state_.universe->where())
                show();
        });
        updating_ = false;
        return;
    }
    const auto failure = state_.book.desktop().failure_in([&] {
        choose_universe();
        if (!state_.closing)
            show();
    });
    updating_ = false;
    if (failure || state_.closing) {
        state_.book.unobserve(this);
        state_.book.viewer.reset();
        window_.reset();
    }
    if (failure)
        state_.book.messages().report(*failure);
}

void universe_viewer::turn_to(const std::shared_ptr<sheet_universe>& shown) {
    if (shown == state_.universe)
        return;
    if (state_.universe) {
        state_.session().options().in_viewer = false;
        state_.universe->marked.reset();
        state_.universe->chart = nullptr;
    }
    state_.universe = shown;
    if (shown)
        state_.session().options().in_viewer = true;
    painter_.forget();
    past_ = {};
    state_.sliders = {};
    state_.curves = {};
    fresh_ = true;
}

/// A sheet with no universe leaves the viewer as it is, so that a chart can be read beside it.
void universe_viewer::choose_universe() {
    document& book = state_.book;
    const auto active = book.served_by(book.active_sheet());
    if (active && (in_front_.lock() != active || !state_.universe->where())) {
        refusal_in([&] { book.act([&] { active->session->check(); }); });
        if (active->session->setup().rule)
            turn_to(active);
    }
    in_front_ = active;
    state_.closing = state_.closing || !state_.universe->where();
}

void universe_viewer::show() {
    read_looks();
    // During a change the window itself is left alone, so that a dialog stays in front and keeps the focus.
    if (changing_ == 0) {
        if (std::exchange(state_.commanding, false))
            window_->raise();
        window_->update(state_);
    }
    aim();
    show_cells();
    window_->show_counters(scoreboard_of(state_));
    show_side();
}

void universe_viewer::show_side() {
    state_.universe->chart = state_.charting ? &state_.curves.chart() : nullptr;
    if (!state_.charting)
        return;
    scheduler_port& clock = state_.book.clock();
    if (std::exchange(sliders_stale_, state_.sliders.held().has_value()))
        refusal_in([&] { state_.sliders.read(state_.book, *state_.universe); });
    state_.curves.take(state_.session(), state_.palette, state_.sliders);
    if (state_.curves.is_filling())
        clock.wake(side_interval);
    if (const seconds left = side_shown_at_ + side_interval - clock.now();
        left > seconds::zero() && state_.session().running() && !state_.sliders.held())
        return clock.wake(left);
    window_->show_side(side_panel_of(state_, window_->side_size()));
    side_shown_at_ = clock.now();
}

void universe_viewer::show_cells() {
    const snapshot& now = state_.session().now();
    scene next{now.cells,
               now.counters.generation,
               state_.session().space(),
               now.window(state_.session().setup().area()),
               state_.floating(),
               state_.palette,
               state_.view};
    if (const auto& scales = state_.session().scales(); !scales.empty()) {
        if (const std::tuple source(now.numbers, state_.variable(), scales[state_.variable()]);
            source != banded_) {
            bands_ = cell_tree::from_grid(
                now.shades(state_.session().setup().area(), scales, state_.variable()), now.corner);
            banded_ = source;
        }
        next.cells = bands_;
        next.view = view_kind::states;
    }
    const rect marked = intersection(state_.eye.dots_in_sight(), next.space);
    if (const universe_session& session = state_.session(); space_time::suits(session.setup())) {
        past_.take(session.setup(), now, session.seed(), session.scales(), state_.variable());
        next.cells = past_.cells();
        next.space = enclosing(next.space, state_.whole_range());
        next.view = view_kind::states;
    }
    markings marks{.selected = state_.selection()};
    if (state_.eye.shift() == 0)
        marks.fates = previewed_fates(state_.session(), marked);
    if (state_.counting && state_.eye.dot_pixels() >= least_number_pixels)
        marks.counts = counted_neighbours(state_.session(), marked);
    if (!state_.book.messages().text().empty())
        marks.explained = state_.explained;
    if (marks == marked_ && painted_ && painted_->second == state_.eye && looks_alike(painted_->first, next))
        return;
    window_->show_cells([&](pixel_buffer& picture) {
        painter_.paint(next, state_.eye, picture);
        draw_arrows(next.cells, rule_->arrows, state_.eye, picture);
        draw_selection(marks.selected, state_.eye, picture);
        draw_marks(marks.fates, marked, state_.eye, picture);
        draw_numbers(marks.counts, marked, !marks.fates.cells().empty(), state_.eye, picture);
        if (marks.explained)
            draw_outline(state_.eye.dots_of(one_cell(*marks.explained)), ink::clash, state_.eye, picture, 3);
    });
    painted_.emplace(std::move(next), state_.eye);
    marked_ = std::move(marks);
}

void universe_viewer::read_looks() {
    const auto rule = state_.session().setup().rule;
    if (rule != rule_)
        state_.eye.set_hexagonal(is_hexagonal(*rule));
    if (rule != rule_ || state_.book.layout_version() != layout_version_ || fresh_) {
        state_.palette = state_.universe->palette(*rule);
        sliders_stale_ = true;
    }
    if (fresh_) // A model is watched through its curves, and a pattern is not.
        state_.charting = rule->formulas() || rule->has_chances() ||
                          (!rule->state_names.empty() && rule_table_of(state_.book, *state_.universe));
    rule_ = rule;
    layout_version_ = state_.book.layout_version();
}

void universe_viewer::aim() {
    const bool resized = state_.eye.size() != window_->cells_size();
    state_.eye.resize(window_->cells_size());
    const bool gone_back =
        painted_ && state_.session().now().counters.generation < painted_->first.generation;
    if (fresh_ || (resized && state_.fitted) || (gone_back && state_.following && state_.eye.shift() > 0))
        state_.fit();
    if (fresh_ && state_.eye.size().y > 1) { // A window may have no size until it is on the screen.
        fresh_ = false;
        state_.drawing = state_.eye.dot_pixels() >= least_pixels_to_draw;
        window_->update(state_);
    }
    if (state_.following)
        state_.eye.follow(state_.session().now().cells.bounds());
}

} // namespace calclife::app
