#include "session/sync/counter_log_writer.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

void counter_log_writer::begin(log_columns columns, std::unique_ptr<counter_log_port> target) {
    target_ = std::move(target);
    log_ = target_ ? std::make_shared<counter_log>(std::move(columns)) : nullptr;
    written_for_.reset();
}

void counter_log_writer::resume(const saved_history& saved, store_port& store) {
    try {
        auto target = store.find_history(saved.name);
        if (!target)
            throw error("history_left_behind");
        log_ = std::make_shared<counter_log>(saved.columns, target->read(), saved.stride);
        target_ = std::move(target);
    } catch (const error& refusal) {
        messages_.report(refusal);
    }
}

std::optional<saved_history> counter_log_writer::to_save() const {
    if (!log_)
        return std::nullopt;
    return saved_history{target_->name(), log_->stride(), log_->columns()};
}

void counter_log_writer::write_up_to(const snapshot& now, const rect& range) {
    if (!log_ || written_for_ == std::tuple(now.counters, now.cells.counts(), now.numbers, log_->size()))
        return;
    // After Reset or Undo the later rows stay, until a new run takes their place.
    if (!log_->reaches_past(now.counters.generation))
        log_->enter(now, now.window(range));
    const std::size_t rows = log_->size();
    write_so_far();
    written_for_ = {now.counters, now.cells.counts(), now.numbers, rows};
}

void counter_log_writer::write_so_far() {
    if (!log_)
        return;
    written_for_.reset();
    const seconds start = clock_.now();
    try {
        target_->write(log_->rows());
    } catch (const error& refusal) {
        log_.reset();
        messages_.report(refusal);
    }
    next_write_ = clock_.now() + std::max(seconds(0.5), 20 * (clock_.now() - start));
}

void counter_log_writer::write_if_watched() {
    if (log_ && clock_.now() >= next_write_ && log_->size() <= most_rows_live && target_->in_sight())
        write_so_far();
}

} // namespace calclife
