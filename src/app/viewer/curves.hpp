#pragma once

#include "drawing/line_chart.hpp"
#include "session/session.hpp"

namespace calclife::app {

/// The counts of a universe's states, or the totals of its variables, over the present run and a few earlier
/// ones. A run becomes an earlier one when the universe goes back to its start.
class run_curves {
public:
    /// Adds the present. While the universe is at rest, it computes again what the frames have skipped, if
    /// that is quick.
    void take(universe_session& session, const std::vector<colour>& palette, scheduler_port& clock);
    void forget_earlier_runs() { chart_.earlier.clear(); }

    const line_chart& chart() const { return chart_; }

private:
    chart_point measure(const universe_session& session, const snapshot& shown) const;
    void choose_lines(universe_session& session, const std::vector<colour>& palette);
    void set_run_aside();
    void fill_gaps(const universe_session& session, scheduler_port& clock);

    line_chart chart_;
    /// With none, the lines are those of the variables, or that of the population.
    std::vector<state> states_;
    /// The generation at which gaps were last filled.
    std::optional<big> filled_at_;
};

} // namespace calclife::app
