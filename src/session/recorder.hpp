#pragma once

#include "session/history.hpp"
#include "session/moment.hpp"
#include "session/ports.hpp"

namespace calclife {

/// The sheet that shows a history.
class history_port {
public:
    virtual ~history_port() = default;
    /// There is at least one row. A refusal ends the recording.
    virtual void write(const history::table& rows) = 0;
    virtual bool in_sight() = 0;
};

/// Keeps a universe's history, if one was asked for, and decides when its sheet is written.
class recorder {
public:
    /// With more, Calc takes so long over the chart that the window would stutter.
    static constexpr std::size_t most_rows_live = 1000;

    recorder(sheet_port& sheet, scheduler_port& clock) : sheet_(sheet), clock_(clock) {}

    /// `states` get a column each. With no `target`, nothing more is recorded.
    void begin(std::vector<state> states, std::unique_ptr<history_port> target);
    /// Null while nothing is recorded. A runner enters its generations there.
    const std::shared_ptr<history>& log() const { return log_; }

    void note_change() { changed_ = true; }
    /// For a universe at rest. Does nothing unless a change has been noted.
    void write_up_to(const moment& now);
    /// For one that is running.
    void write_so_far();
    /// The same, but only for someone who is looking, and in a small part of the time.
    void write_if_watched();

private:
    sheet_port& sheet_;
    scheduler_port& clock_;
    std::shared_ptr<history> log_;
    std::unique_ptr<history_port> target_;
    bool changed_ = false;
    seconds next_write_{};
};

} // namespace calclife
