#pragma once

#include "session/moment.hpp"

namespace calclife {

/// The counters of each generation. When there are too many rows, the stride doubles and only the
/// generations that are multiples of it stay; every row that stays is exact.
class history {
public:
    static constexpr std::size_t max_rows = 10'000;

    /// `states` get a column each.
    explicit history(std::vector<state> states) : states_(std::move(states)) {}

    const std::vector<state>& states() const { return states_; }
    big stride() const { return stride_; }
    /// The next generation after this one that has a row.
    big next_after(big generation) const { return (generation / stride_ + 1) * stride_; }
    /// Thins out beforehand, so that a long jump is not cut into more pieces than it will keep.
    void expect(big last_generation);

    /// Forgets the rows at or after this moment, then enters it if it is the first or on the stride.
    void enter(const ledger& accounts, const state_counts& counts);

    /// Generation, population, births, deaths, total births, total deaths, then each state.
    const std::vector<std::vector<big>>& rows() const { return rows_; }

private:
    void thin();

    std::vector<state> states_;
    std::vector<std::vector<big>> rows_;
    big stride_ = 1;
};

} // namespace calclife
