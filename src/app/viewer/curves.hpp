#pragma once

#include "app/viewer/run_settings.hpp"
#include "drawing/line_chart.hpp"
#include "session/session.hpp"

#include <atomic>
#include <future>

namespace calclife::app {

/// The counts of a universe's states, or the totals of its variables, over the present run and a few earlier
/// ones. A run becomes an earlier one when the universe goes back to its start.
class run_curves {
public:
    /// Adds the present. While the universe is at rest, another thread computes again what the frames have
    /// skipped, and a later call takes that in.
    void take(universe_session& session, const std::vector<colour>& palette, const slider_set& sliders);
    bool is_filling() const { return filling_ != nullptr; }
    void forget_earlier_runs();

    const line_chart& chart() const { return chart_; }

private:
    /// What the lines stand for, in their order. With none of these, the one line is the population.
    struct quantities {
        std::vector<state> states;
        std::size_t variables = 0;
        bool moves = false;
        rect range;

        chart_point measure(const snapshot& shown) const;
    };
    /// A replay that is under way. It is stopped when it is dropped.
    struct refill {
        ~refill() { dropped = true; }

        std::atomic<bool> dropped = false;
        std::future<chart_run> whole;
    };
    void choose_lines(universe_session& session, const std::vector<colour>& palette);
    void set_run_aside();
    void start_filling(const universe_session& session);
    void finish_filling();

    line_chart chart_;
    run_settings settings_;
    /// One for each of the chart's earlier runs.
    std::vector<run_settings> earlier_settings_;
    quantities shown_;
    std::unique_ptr<refill> filling_;
    /// The generation at which gaps were last filled.
    std::optional<big> filled_at_;
};

} // namespace calclife::app
