#include "session/run/turn.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <vector>

namespace calclife {

namespace {

struct waiting_line {
    std::mutex mutex;
    std::condition_variable moved;
    /// The first `places()` may compute.
    std::vector<const turn*> turns;
    std::ptrdiff_t processors = std::max(std::thread::hardware_concurrency(), 2U);

    std::ptrdiff_t places() const { return std::ssize(turns) > processors ? processors - 1 : processors; }
};

/// It is never destroyed, because a run may still be going when the program ends.
waiting_line& the_line() {
    static auto* const line = new waiting_line;
    return *line;
}

} // namespace

turn::turn(const std::atomic<bool>& give_up) {
    waiting_line& line = the_line();
    std::unique_lock lock(line.mutex);
    line.turns.push_back(this);
    line.moved.wait(lock, [&] {
        return give_up ||
               std::find(line.turns.begin(), line.turns.end(), this) - line.turns.begin() < line.places();
    });
}

turn::~turn() {
    const std::lock_guard lock(the_line().mutex);
    std::erase(the_line().turns, this);
    the_line().moved.notify_all();
}

void turn::wake_all() {
    const std::lock_guard lock(the_line().mutex);
    the_line().moved.notify_all();
}

} // namespace calclife
