#include "session/model/background_verdict.hpp"

#include "core/error.hpp"

namespace calclife {

bool background_verdict::began_at(const checkpoints::checkpoint& start) const {
    return same_setup(setup_, start.setup) && origin_.counters == start.state.counters &&
           &origin_.cells.content() == &start.state.cells.content();
}

void background_verdict::look_past(big generation, const interrupt& stop) {
    constexpr big least_lead = 600;
    if (done_)
        return;
    const big first = origin_.counters.generation;
    std::optional<verdict> found;
    try {
        if (!finder_)
            finder_.emplace(setup_, origin_.cells, first);
        // It looks as far again as the run has come, because a long cycle has to come round before it shows.
        const big lead = saturating_add(saturating_subtract(generation, first), least_lead);
        found = finder_->look(saturating_add(generation, lead), stop);
        done_ = found || finder_->gave_up();
    } catch (const error&) {
        done_ = true; // The run itself will meet that limit, if it gets so far.
    }
    if (done_)
        finder_.reset();
    const std::lock_guard lock(mutex_);
    found_ = found;
}

std::optional<verdict> background_verdict::verdict_at(big generation) const {
    const std::lock_guard lock(mutex_);
    return found_ && found_->since <= generation ? found_ : std::nullopt;
}

} // namespace calclife
