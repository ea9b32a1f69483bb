#pragma once

#include "session/sync/ports.hpp"

#include <deque>

namespace calclife {

/// The generations a second that a run has achieved over its last two seconds or two frames.
class rate_meter {
public:
    void add(seconds time, big generation) {
        samples_.emplace_back(time, generation);
        while (samples_.size() > 2 && time - samples_.front().first > seconds(2))
            samples_.pop_front();
    }

    std::optional<double> rate() const {
        if (samples_.size() < 2 || samples_.back().first - samples_.front().first < seconds(0.2))
            return std::nullopt;
        return static_cast<double>(samples_.back().second - samples_.front().second) /
               (samples_.back().first - samples_.front().first).count();
    }

private:
    std::deque<std::pair<seconds, big>> samples_;
};

} // namespace calclife
