#pragma once

#include "session/sync/ports.hpp"

namespace calclife {

/// Keeps a universe's history, if one was asked for, and decides when its sheet is written.
class counter_log_writer {
public:
    /// With more, Calc takes so long over the chart that the window would stutter.
    static constexpr std::size_t most_rows_live = 1000;

    counter_log_writer(message_port& messages, scheduler_port& clock) : messages_(messages), clock_(clock) {}

    /// With no `target`, nothing more is recorded.
    void begin(log_columns columns, std::unique_ptr<counter_log_port> target);
    /// Goes on with a history that was being recorded when the sheet was saved, or tells the user why not.
    void resume(const saved_history& saved, store_port& store);
    std::optional<saved_history> to_save() const;
    /// It is null while nothing is recorded. A runner enters its generations there.
    const std::shared_ptr<counter_log>& log() const { return log_; }

    /// Writes the history of a universe at rest, unless the sheet has it already.
    void write_up_to(const snapshot& now, const rect& range);
    /// Writes that of one that is running.
    void write_so_far();
    /// Does so only if someone is looking at the history, and in a small part of the time.
    void write_if_watched();

private:
    message_port& messages_;
    scheduler_port& clock_;
    std::shared_ptr<counter_log> log_;
    std::unique_ptr<counter_log_port> target_;
    /// The counters at rest and the number of rows, when the sheet was last written.
    std::optional<std::tuple<ledger, state_counts, field_ptr, std::size_t>> written_for_;
    seconds next_write_{};
};

} // namespace calclife
