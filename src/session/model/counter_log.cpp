#include "session/model/counter_log.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace calclife {

counter_log::counter_log(log_columns columns, table rows, big stride)
    : columns_(std::move(columns)), stride_(stride) {
    for (auto& row : rows) {
        const auto generation = parse_big(text_of(row.front()));
        if (!generation || row.size() != counter_columns + columns_.size())
            throw error("history_obstructed");
        rows_.emplace_back(*generation, std::move(row));
    }
}

big counter_log::stride() const {
    const std::lock_guard lock(mutex_);
    return stride_;
}

big counter_log::next_after(big generation, big least_stride) const {
    const std::lock_guard lock(mutex_);
    const big stride = std::max(stride_, least_stride);
    const big past_last_row = (generation % stride + stride) % stride; // A generation can be negative.
    return saturating_add(generation, stride - past_last_row);
}

bool counter_log::reaches_past(big generation) const {
    const std::lock_guard lock(mutex_);
    return !rows_.empty() && rows_.back().first > generation;
}

counter_log::table counter_log::rows() const {
    const std::lock_guard lock(mutex_);
    table all;
    for (const auto& [generation, row] : rows_)
        all.push_back(row);
    return all;
}

std::size_t counter_log::size() const {
    const std::lock_guard lock(mutex_);
    return rows_.size();
}

big counter_log::stride_at(big generation) const {
    const std::lock_guard lock(mutex_);
    big stride = stride_;
    while (!rows_.empty() && saturating_subtract(generation, rows_.front().first) / stride >= big{max_rows})
        stride *= 2;
    return stride;
}

void counter_log::thin_to(big stride) {
    const std::lock_guard lock(mutex_);
    while (stride_ < stride)
        thin();
}

void counter_log::enter(const snapshot& shown, const rect& window) {
    const ledger& counters = shown.counters;
    const std::lock_guard lock(mutex_);
    while (!rows_.empty() && rows_.back().first >= counters.generation)
        rows_.pop_back();
    if (rows_.empty())
        stride_ = 1;
    if (counters.generation % stride_ != 0)
        return;
    std::vector<cell_value>& row = rows_.emplace_back(counters.generation, std::vector<cell_value>()).second;
    for (const big count : {counters.generation, shown.cells.population(), counters.last_births,
                            counters.last_deaths, counters.births, counters.deaths})
        row.push_back(counter_value(count));
    for (const state s : columns_.states)
        row.push_back(counter_value(count_of(s, shown.cells, window)));
    if (columns_.moves)
        row.insert(row.end(), {counter_value(counters.last_moves), counter_value(counters.moves)});
    if (columns_.states.empty() && shown.numbers) {
        const field::summary& first = shown.numbers->summary_of(0);
        row.insert(row.end(), {first.total, first.lowest, first.highest, shown.numbers->change()});
    }
    row.resize(counter_columns + columns_.size());
    while (rows_.size() > max_rows)
        thin();
}

void counter_log::thin() {
    stride_ *= 2;
    rows_.erase(std::remove_if(rows_.begin() + 1, rows_.end(),
                               [&](const auto& row) { return row.first % stride_ != 0; }),
                rows_.end());
}

} // namespace calclife
