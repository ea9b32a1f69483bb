#include "app/viewer/curves.hpp"

#include "formats/rules/palette.hpp"
#include "session/model/replay.hpp"

namespace calclife::app {

namespace {

constexpr std::ptrdiff_t most_earlier_runs = 4;
/// About as many as the chart has pixels across.
constexpr std::size_t most_points = 600;
constexpr seconds longest_filling{30};

/// Keeps the ends of the run, and leaves the others evenly spread.
void thin(chart_run& run) {
    const double gap = 2 * (run.back().generation - run.front().generation) / most_points;
    chart_run kept;
    for (chart_point& one : run)
        if (kept.empty() || &one == &run.back() || one.generation >= kept.back().generation + gap)
            kept.push_back(std::move(one));
    run = std::move(kept);
}

} // namespace

chart_point run_curves::quantities::measure(const snapshot& shown) const {
    chart_point found{static_cast<double>(shown.counters.generation)};
    for (const state value : states)
        found.values.push_back(static_cast<double>(count_of(value, shown.cells, shown.window(range))));
    for (std::size_t variable = 0; variable < variables; ++variable)
        found.values.push_back(shown.numbers_in(range, variables)->summary_of(variable).total);
    if (found.values.empty())
        found.values.push_back(static_cast<double>(shown.cells.population()));
    if (moves)
        found.values.push_back(static_cast<double>(shown.counters.last_moves));
    return found;
}

void run_curves::choose_lines(universe_session& session, const std::vector<colour>& palette) {
    const rule_spec& rule = *session.setup().rule;
    const language_pack language = session.user_language();
    std::vector<state> states = counted_states(rule);
    if (rule.states > panel_colours + 1 || (rule.states == 2 && rule.state_names.empty()))
        states.clear();
    // Where cells move, state 0 is the ground that they move on, and its line would flatten the others.
    if (rule.has_moves())
        std::erase(states, 0);
    // Unless cells act on each other, their moves may be all that changes.
    const bool moves = rule.has_moves() && std::ranges::none_of(rule.table, [](const rule_row& row) {
                           return row.target.has_value();
                       });
    std::ranges::sort(states);
    legend_entries lines;
    for (const state value : states)
        lines.emplace_back(palette[value], language.translate(state_label(rule, value)));
    for (std::size_t variable = 0; variable < session.scales().size(); ++variable) {
        const std::string& name = rule.formulas()->variables[variable].name;
        lines.emplace_back(
            state_colour({}, static_cast<int>(variable) + 1),
            language.translate(name.empty() ? say("label_total") : say("viewer_total_of", name)));
    }
    if (lines.empty())
        lines.emplace_back(standard::blue, language.translate(say("label_population")));
    if (moves)
        lines.emplace_back(colour{0x3A4556}, language.translate(say("label_moves")));
    if (states != shown_.states || lines.size() != chart_.lines.size())
        *this = {};
    shown_ = {std::move(states), session.scales().size(), moves, session.setup().area()};
    chart_.lines = std::move(lines);
}

void run_curves::set_run_aside() {
    // A run that was repeated replaces its twin. Otherwise the oldest goes, if there is no room.
    std::ptrdiff_t replaced = std::ranges::find(chart_.earlier, chart_.present) - chart_.earlier.begin();
    if (replaced == most_earlier_runs)
        replaced = 0;
    if (replaced < std::ssize(chart_.earlier)) {
        chart_.earlier.erase(chart_.earlier.begin() + replaced);
        earlier_settings_.erase(earlier_settings_.begin() + replaced);
    }
    chart_.earlier.push_back(chart_.present);
    earlier_settings_.push_back(settings_);
}

void run_curves::forget_earlier_runs() {
    chart_.earlier.clear();
    chart_.caption.clear();
    earlier_settings_.clear();
}

void run_curves::start_filling(const universe_session& session) {
    constexpr std::size_t most_bytes = 2 << 20;
    const big generation = session.now().counters.generation;
    if (session.past().empty() || session.now().bytes() > most_bytes || filled_at_ == generation)
        return;
    const big first = session.past().first().state.counters.generation;
    const big stride = saturating_subtract(generation, first) / most_points + 1;
    auto reached = static_cast<double>(first - 1);
    bool has_gaps = false;
    for (const chart_point& one : chart_.present)
        has_gaps =
            one.generation - std::exchange(reached, one.generation) > 4 * static_cast<double>(stride) - 3 ||
            has_gaps;
    if (!has_gaps)
        return;
    filled_at_ = generation;
    filling_ = std::make_unique<refill>();
    filling_->whole = std::async(std::launch::async, [&dropped = filling_->dropped, past = session.past(),
                                                      lines = shown_, generation, stride] {
        const auto deadline = std::chrono::steady_clock::now() + longest_filling;
        chart_run whole;
        refusal_in([&] {
            revisit(
                past, generation, stride,
                [&] { return dropped || std::chrono::steady_clock::now() > deadline; },
                [&](const snapshot& shown) { whole.push_back(lines.measure(shown)); });
        });
        return whole;
    });
    filling_->whole.wait_for(seconds(0.05));
}

/// The points that are newer than the replay stay.
void run_curves::finish_filling() {
    if (!filling_ || filling_->whole.wait_for(seconds::zero()) != std::future_status::ready)
        return;
    chart_run whole = std::exchange(filling_, nullptr)->whole.get();
    for (chart_point& one : chart_.present)
        if (whole.empty() || one.generation > whole.back().generation)
            whole.push_back(std::move(one));
    chart_.present = std::move(whole);
}

void run_curves::take(universe_session& session, const std::vector<colour>& palette,
                      const slider_set& sliders) {
    choose_lines(session, palette);
    chart_run& run = chart_.present;
    const chart_point now = shown_.measure(session.now());
    const bool at_start =
        session.seed() && session.seed()->counters.generation == session.now().counters.generation;
    if (at_start && run.size() > 2)
        set_run_aside();
    if (at_start || session.now().counters.generation < filled_at_) {
        filled_at_.reset();
        filling_.reset();
    }
    if (at_start)
        settings_ = {};
    // A slider that is moved after the end of a run is meant for the next one.
    if (at_start || run.empty() || now.generation > run.back().generation)
        settings_.take(sliders, session.user_language());
    chart_.caption = settings_.compared_with(earlier_settings_, session.user_language());
    while (!run.empty() && (at_start || run.back().generation >= now.generation))
        run.pop_back();
    run.push_back(now);
    if (!filling_ && (!session.running() || run.size() == 1))
        start_filling(session);
    finish_filling();
    if (run.size() > 2 * most_points)
        thin(run);
}

} // namespace calclife::app
