#pragma once

#include "engine/universe.hpp"

#include <atomic>
#include <functional>

namespace calclife {

/// Numbered tasks that several threads take in rising order.
class task_queue {
public:
    explicit task_queue(int tasks) : tasks_(tasks) {}

    /// Empty once there are none left, or the work has been cancelled.
    std::optional<int> take();
    void finished() { ++done_; }
    bool cancelled() const { return cancelled_; }

    /// Runs `work` on that many threads, or with 0 on one for each core. `cancel` is asked every few
    /// milliseconds, on the calling thread, with the number of tasks finished. Throws what a thread threw.
    void run(int threads, const std::function<void(const interrupt&)>& work,
             const std::function<bool(int done)>& cancel);

private:
    int tasks_;
    std::atomic<int> next_{0};
    std::atomic<int> done_{0};
    std::atomic<bool> cancelled_{false};
};

} // namespace calclife
