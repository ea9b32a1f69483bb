#include "session/model/checkpoints.hpp"

#include <algorithm>

namespace calclife {

void checkpoints::add(checkpoint latest) {
    const big generation = latest.state.counters.generation;
    while (!empty() && checkpoints_.back()->state.counters.generation > generation)
        checkpoints_.pop_back();
    if (!empty() && checkpoints_.back()->state.counters.generation == generation) {
        if (!latest.anchor)
            return;
        checkpoints_.pop_back();
    }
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

const checkpoints::checkpoint* checkpoints::before(big generation) const {
    const auto found = std::find_if(checkpoints_.rbegin(), checkpoints_.rend(), [&](const auto& one) {
        return one->state.counters.generation <= generation;
    });
    return found == checkpoints_.rend() ? nullptr : found->get();
}

const checkpoints::checkpoint* checkpoints::anchor_before(big generation) const {
    const checkpoint* found = before(generation);
    while (found != nullptr && !found->anchor)
        found = before(found->state.counters.generation - 1);
    return found;
}

bool checkpoints::full() const {
    std::size_t bytes = 0;
    for (const auto& one : checkpoints_)
        bytes += one->state.cells.bytes();
    return bytes > max_bytes_ || checkpoints_.size() > max_checkpoints;
}

} // namespace calclife
