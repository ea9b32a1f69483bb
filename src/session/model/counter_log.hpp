#pragma once

#include "core/cell_value.hpp"
#include "session/model/snapshot.hpp"

#include <mutex>

namespace calclife {

/// What a history has after the columns that all have.
struct log_columns {
    /// Each gets a column. With none, there are the total, the minimum, the maximum and the change of real
    /// numbers.
    std::vector<state> states;
    /// Whether the generation's moves and the total moves follow.
    bool moves = false;

    std::size_t size() const { return (states.empty() ? 4 : states.size()) + (moves ? 2 : 0); }
};

/// The counters of each generation, which users know as the history. When there are too many rows, the stride
/// doubles and only the generations that are multiples of it stay. Every row that stays is exact.
/// Any thread may use it.
class counter_log {
public:
    /// A row has the generation, population, births, deaths, total births and total deaths, and then the
    /// `log_columns`.
    using table = value_rows;
    static constexpr std::size_t max_rows = 10'000;

    static constexpr std::size_t counter_columns = 6;

    /// A log that goes on from an earlier one starts with its rows and its stride.
    explicit counter_log(log_columns columns, table rows = {}, big stride = 1);

    const log_columns& columns() const { return columns_; }
    big stride() const;

    /// The next generation after this one that should have a row, on a stride of at least `least_stride`.
    big next_after(big generation, big least_stride) const;
    bool reaches_past(big generation) const;
    /// The stride that the log would have once it reached that generation. A jump logs on this stride, so
    /// that it is not cut into more pieces than will be kept.
    big stride_at(big generation) const;
    /// Thins the older rows to match. This waits until the jump has arrived, since it may be cancelled.
    void thin_to(big stride);

    /// Forgets the rows at or after this generation, then enters it if it is the first or is on the stride.
    /// State 0 is counted in `window`.
    void enter(const snapshot& shown, const rect& window);
    table rows() const;
    std::size_t size() const;

private:
    void thin();

    log_columns columns_;
    mutable std::mutex mutex_;
    std::vector<std::pair<big, std::vector<cell_value>>> rows_;
    big stride_;
};

} // namespace calclife
