#include "app/viewer/viewer.hpp"

#include "drawing/marks.hpp"
#include "formats/rules/palette.hpp"
#include "session/commands/lesson.hpp"

#include <cmath>

namespace calclife::app {

namespace {

/// With smaller cells, a first drag is more likely meant to pan than to draw.
constexpr int least_pixels_to_draw = 3;
/// A rule that names no more live states than this has them counted, in place of the births and deaths.
constexpr std::size_t most_named_counters = 5;

/// The cells of a tree never change, so two that share them differ only by their place.
bool same_cells(const cell_tree& a, const cell_tree& b) {
    return (a.empty() && b.empty()) || (&a.content() == &b.content() && a.origin() == b.origin());
}

bool looks_alike(const scene& a, const scene& b) {
    return same_cells(a.cells, b.cells) && same_cells(a.floating, b.floating) &&
           a.generation == b.generation && a.space == b.space && a.window == b.window &&
           a.palette == b.palette && a.view == b.view;
}

/// Puts the figures of the variable that is shown in place of the counters, and the value under the pointer
/// among the details.
void describe_numbers(const viewer_state& viewer, const std::vector<colour>& palette,
                      scoreboard_content& shown, std::vector<message>& details) {
    const universe_session& session = viewer.session();
    const auto add = [&](const message& label, double value, std::optional<colour> swatch) {
        shown.counters.push_back(
            {viewer.book.translate(label), viewer.book.translate(short_number(value)), swatch});
    };
    const field_ptr numbers = session.now().numbers_in(session.setup().area(), session.scales().size());
    const auto [sum, lowest, highest] = numbers->summary_of(viewer.variable());
    const colour_scale& scale = session.scales()[viewer.variable()];
    const std::string& name = session.setup().rule->formulas()->variables[viewer.variable()].name;
    shown.counters.resize(1);
    add(name.empty() ? say("label_total") : say("viewer_total_of", name), sum, {});
    add(say("label_minimum"), lowest, palette[scale.band_of(lowest)]);
    add(say("label_maximum"), highest, palette[scale.band_of(highest)]);
    if (const point at = viewer.eye.cell_at(viewer.pointer.value_or(point{})) - session.now().corner;
        viewer.pointer && session.setup().area().contains(at))
        details = {
            say("viewer_value_at", at.y + 1, at.x + 1, short_number(numbers->at(viewer.variable(), at)))};
}

scoreboard_content counters_of(const viewer_state& viewer, const std::vector<colour>& palette) {
    const language_pack language = viewer.book.language();
    const snapshot& now = viewer.session().now();
    const std::string& told = viewer.book.messages().text();
    const double speed = viewer.session().speed();
    std::vector<message> details{
        say("viewer_speed", std::isinf(speed) ? message(std::string("max")) : shown_value(speed)),
        viewer.eye.shift() == 0 ? say("viewer_cell_pixels", viewer.eye.dot_pixels())
                                : say("viewer_cells_a_pixel", big{1} << viewer.eye.shift())};
    if (viewer.view == view_kind::age)
        details.insert(details.begin(), say("viewer_age_key"));
    scoreboard_content shown{
        {{language.translate(say("label_generation")), language.translate(now.counters.generation)},
         {language.translate(say("label_population")), language.translate(now.cells.population())},
         {language.translate(say("label_births")), language.translate(now.counters.births)},
         {language.translate(say("label_deaths")), language.translate(now.counters.deaths)}},
        told.empty() ? language.translate(viewer.session().status()) : told,
        {},
        !told.empty() || viewer.session().problem()};
    const rule_spec& rule = *viewer.session().setup().rule;
    if (const std::vector<state> states = panel_states(rule);
        !rule.state_names.empty() && states.size() <= most_named_counters) {
        shown.counters.resize(1);
        for (const state value : states)
            shown.counters.push_back({language.translate(state_label(rule, value)),
                                      language.translate(now.cells.counts()[value]), palette[value]});
    }
    if (!viewer.session().scales().empty())
        describe_numbers(viewer, palette, shown, details);
    if (viewer.session().options().preview && !shown.urgent)
        shown.status = language.translate(viewer.eye.dot_pixels() < least_mark_pixels ? say("preview_zoom_in")
                                                                                      : preview_legend(rule));
    for (const message& one : details)
        shown.details += (shown.details.empty() ? "" : "  ·  ") + language.translate(one);
    return shown;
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
        ++changing_;
        const auto failure = book.desktop().failure_in([&] { change(state_); });
        --changing_;
        if (failure)
            book.messages().report(*failure);
    }
    book.clock().wake(seconds::zero());
}

void universe_viewer::refresh() {
    if (updating_ || changing_ > 0)
        return;
    updating_ = true;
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
    if (state_.universe)
        state_.session().options().in_viewer = false;
    state_.universe = shown;
    if (shown)
        state_.session().options().in_viewer = true;
    painter_.forget();
    past_ = {};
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
    window_->update(state_);
    read_looks();
    aim();
    const snapshot& now = state_.session().now();
    scene next{now.cells,
               now.counters.generation,
               state_.session().space(),
               now.window(state_.session().setup().area()),
               state_.floating(),
               palette_,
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
    const grid fates = state_.eye.shift() == 0 ? previewed_fates(state_.session(), marked) : grid();
    if (fates != fates_ || !painted_ || painted_->second != state_.eye ||
        !looks_alike(painted_->first, next)) {
        window_->show_cells([&](pixel_buffer& picture) {
            painter_.paint(next, state_.eye, picture);
            draw_marks(fates, marked, state_.eye, picture);
        });
        painted_.emplace(std::move(next), state_.eye);
        fates_ = fates;
    }
    window_->show_counters(counters_of(state_, palette_));
}

/// The colours are the sheet's own.
void universe_viewer::read_looks() {
    const auto rule = state_.session().setup().rule;
    if (rule != rule_)
        state_.eye.set_hexagonal(is_hexagonal(*rule));
    if (rule != rule_ || state_.book.layout_version() != layout_version_ || fresh_)
        palette_ = state_.universe->palette(*rule);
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
