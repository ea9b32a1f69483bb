#include "session/watch.hpp"

#include "session/settings.hpp"

namespace calclife {

bool watch::began_at(const timeline::checkpoint& start) const {
    return same_world(where_, start.where) && origin_.accounts == start.when.accounts &&
           &origin_.cells.content() == &start.when.cells.content();
}

void watch::look_past(big generation, const interrupt& stop) {
    constexpr big least_lead = 600;
    if (done_)
        return;
    const big first = origin_.accounts.generation;
    std::optional<verdict> found;
    try {
        if (!finder_)
            finder_.emplace(where_, origin_.cells, first);
        // As far again, for a long cycle has to come round before it shows.
        found = finder_->look(checked_add(generation, checked_add(generation - first, least_lead)), stop);
        done_ = found || finder_->gave_up();
    } catch (const error&) {
        done_ = true; // The run itself will meet that limit, if it gets so far.
    }
    if (done_)
        finder_.reset();
    const std::lock_guard lock(mutex_);
    found_ = found;
}

std::optional<verdict> watch::verdict_at(big generation) const {
    const std::lock_guard lock(mutex_);
    return found_ && found_->since <= generation ? found_ : std::nullopt;
}

} // namespace calclife
