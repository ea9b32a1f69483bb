#pragma once

#include <chrono>
#include <mutex>

namespace calclife::functions {

/// How long a call may work, so that no number of hopeless formulas can hang a recalculation.
///
/// The first call that runs out of time has had `time_limit`. After it a call gets half of that, after a
/// second a third, and so on, which adds up to 9 seconds for ten and 23 for a thousand. Calls that finish use
/// up nothing. The office does not tell when a recalculation begins, so a pause between calls stands for
/// that.
class time_allowance {
public:
    using seconds = std::chrono::duration<double>;
    static constexpr seconds time_limit{3};
    static constexpr seconds pause{1};

    /// Returns the time at which a call that begins now must give up.
    seconds begin(seconds now) {
        const std::lock_guard lock(mutex_);
        if (now - last_end_ > pause)
            overruns_ = 0;
        return now + time_limit / (overruns_ + 1);
    }

    void end(seconds now, seconds deadline) {
        const std::lock_guard lock(mutex_);
        last_end_ = now;
        overruns_ += static_cast<int>(now > deadline);
    }

private:
    std::mutex mutex_;
    seconds last_end_{};
    int overruns_ = 0;
};

} // namespace calclife::functions
