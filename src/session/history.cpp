#include "session/history.hpp"

#include <algorithm>

namespace calclife {

big history::next_after(big generation) const {
    const std::lock_guard lock(mutex_);
    return (generation / stride_ + 1) * stride_;
}

bool history::reaches_past(big generation) const {
    const std::lock_guard lock(mutex_);
    return !rows_.empty() && rows_.back().front() > generation;
}

history::table history::rows() const {
    const std::lock_guard lock(mutex_);
    return rows_;
}

std::size_t history::size() const {
    const std::lock_guard lock(mutex_);
    return rows_.size();
}

void history::expect(big last_generation) {
    const std::lock_guard lock(mutex_);
    while (!rows_.empty() && (last_generation - rows_.front().front()) / stride_ >= big{max_rows})
        thin();
}

void history::enter(const ledger& accounts, const state_counts& counts) {
    const std::lock_guard lock(mutex_);
    while (!rows_.empty() && rows_.back().front() >= accounts.generation)
        rows_.pop_back();
    if (rows_.empty())
        stride_ = 1;
    if (accounts.generation % stride_ != 0)
        return;
    rows_.push_back({accounts.generation, total(counts), accounts.last_births, accounts.last_deaths,
                     accounts.births, accounts.deaths});
    for (const state s : states_)
        rows_.back().push_back(counts[s]);
    while (rows_.size() > max_rows)
        thin();
}

void history::thin() {
    stride_ *= 2;
    rows_.erase(std::remove_if(rows_.begin() + 1, rows_.end(),
                               [&](const auto& row) { return row.front() % stride_ != 0; }),
                rows_.end());
}

} // namespace calclife
