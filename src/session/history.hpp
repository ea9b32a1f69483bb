#pragma once

#include "session/moment.hpp"

#include <mutex>

namespace calclife {

/// The counters of each generation. When there are too many rows, the stride doubles and only the
/// generations that are multiples of it stay; every row that stays is exact. Any thread may use it.
class history {
public:
    /// Generation, population, births, deaths, total births, total deaths, then each state.
    using table = std::vector<std::vector<big>>;
    static constexpr std::size_t max_rows = 10'000;

    /// `states` get a column each.
    explicit history(std::vector<state> states) : states_(std::move(states)) {}

    /// The next generation after this one that has a row.
    big next_after(big generation) const;
    bool reaches_past(big generation) const;
    /// Thins out beforehand, so that a long jump is not cut into more pieces than it will keep.
    void expect(big last_generation);

    /// Forgets the rows at or after this moment, then enters it if it is the first or on the stride.
    void enter(const ledger& accounts, const state_counts& counts);
    table rows() const;
    std::size_t size() const;

private:
    void thin();

    std::vector<state> states_;
    mutable std::mutex mutex_;
    table rows_;
    big stride_ = 1;
};

} // namespace calclife
