#include "session/timeline.hpp"

#include <algorithm>

namespace calclife {

void timeline::add(checkpoint latest) {
    const big generation = latest.when.accounts.generation;
    while (!empty() && checkpoints_.back()->when.accounts.generation >= generation + (latest.anchor ? 0 : 1))
        checkpoints_.pop_back();
    if (!empty() && checkpoints_.back()->when.accounts.generation == generation)
        return;
    latest.anchor |= empty();
    checkpoints_.push_back(std::make_shared<checkpoint>(std::move(latest)));
    while (full() && checkpoints_.size() > 1) {
        // Thinning every other one keeps the rest evenly spread.
        bool drop = false;
        const auto dropped =
            std::erase_if(checkpoints_, [&](const auto& one) { return !one->anchor && (drop = !drop); });
        if (dropped == 0)
            checkpoints_.erase(checkpoints_.begin());
    }
}

const timeline::checkpoint* timeline::before(big generation) const {
    const auto found = std::find_if(checkpoints_.rbegin(), checkpoints_.rend(), [&](const auto& one) {
        return one->when.accounts.generation <= generation;
    });
    return found == checkpoints_.rend() ? nullptr : found->get();
}

const timeline::checkpoint* timeline::anchor_before(big generation) const {
    const checkpoint* found = before(generation);
    while (found != nullptr && !found->anchor)
        found = before(found->when.accounts.generation - 1);
    return found;
}

bool timeline::full() const {
    std::size_t bytes = 0;
    for (const auto& one : checkpoints_)
        bytes += one->when.cells.bytes();
    return bytes > max_bytes_ || checkpoints_.size() > max_checkpoints;
}

} // namespace calclife
