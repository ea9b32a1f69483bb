#include "session/recorder.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

void recorder::begin(std::vector<state> states, std::unique_ptr<history_port> target) {
    target_ = std::move(target);
    log_ = target_ ? std::make_shared<history>(std::move(states)) : nullptr;
    changed_ = true;
}

void recorder::write_up_to(const moment& now) {
    if (!log_ || !std::exchange(changed_, false))
        return;
    // After Reset or Undo the later rows stay, until a new run takes their place.
    if (!log_->reaches_past(now.accounts.generation))
        log_->enter(now.accounts, now.cells.counts());
    write_so_far();
}

void recorder::write_so_far() {
    if (!log_)
        return;
    const seconds start = clock_.now();
    try {
        target_->write(log_->rows());
    } catch (const error& refusal) {
        log_.reset();
        sheet_.report(refusal.words());
    }
    next_write_ = clock_.now() + std::max(seconds(0.5), 20 * (clock_.now() - start));
}

void recorder::write_if_watched() {
    if (log_ && clock_.now() >= next_write_ && log_->size() <= most_rows_live && target_->in_sight())
        write_so_far();
}

} // namespace calclife
