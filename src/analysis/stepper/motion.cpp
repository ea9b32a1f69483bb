#include "analysis/stepper/motion.hpp"

#include <algorithm>
#include <limits>

namespace calclife {

namespace {

std::int64_t rounded_down(std::int64_t a, std::int64_t positive) {
    return a / positive - static_cast<int>(a % positive < 0);
}

/// A range of repetitions, both ends included.
struct meeting {
    std::int64_t first = 1;
    std::int64_t last = std::numeric_limits<std::int64_t>::max();

    /// Keeps the k for which `low < k * speed < high`.
    void narrow(std::int64_t low, std::int64_t high, std::int64_t speed) {
        if (speed < 0) {
            narrow(-high, -low, -speed);
        } else if (speed > 0) {
            first = std::max(first, rounded_down(low, speed) + 1);
            last = std::min(last, rounded_down(high - 1, speed));
        } else if (low >= 0 || high <= 0) {
            last = 0;
        }
    }
};

} // namespace

bool ever_overlap(const rect& moving, point speed, const rect& fixed) {
    meeting when;
    when.narrow(fixed.x - moving.right(), fixed.right() - moving.x, speed.x);
    when.narrow(fixed.y - moving.bottom(), fixed.bottom() - moving.y, speed.y);
    return when.first <= when.last;
}

} // namespace calclife
