#pragma once

#include <atomic>

namespace calclife {

/// A run's turn to compute one frame. When runs outnumber the processors they wait in line, and leave one
/// processor free. Otherwise the office's own thread would have too little time to answer the user.
class turn {
public:
    /// Waits for the turn, or until `give_up` is true.
    explicit turn(const std::atomic<bool>& give_up);
    ~turn();
    turn(const turn&) = delete;
    turn& operator=(const turn&) = delete;

    /// Call this after setting a `give_up`.
    static void wake_all();
};

} // namespace calclife
