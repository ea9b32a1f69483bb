#pragma once

#include "engine/error.hpp"
#include "session/history.hpp"
#include "session/watch.hpp"

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

namespace calclife {

/// A thread that owns a copy of the universe, steps it, and hands over only its latest frame.
class runner {
public:
    using clock = std::chrono::steady_clock;
    static constexpr double frames_per_second = 60;

    struct plan {
        world where;
        moment start;
        /// Generations a second; infinity is flat out.
        double speed = 0;
        /// Makes it a jump: as fast as can be, with one frame at the end.
        std::optional<big> goal;
        /// May be null.
        std::shared_ptr<history> log;
        /// May be null. It gets a little time after each frame.
        std::shared_ptr<watch> lookout;
    };

    /// What has happened since the last look. The moments have no corner.
    struct news {
        std::optional<moment> latest;
        /// The moments just after each edit.
        std::vector<moment> edited;
        /// The one that took over at the last edit.
        std::shared_ptr<watch> lookout;
        /// How far a jump has come.
        std::optional<big> reached;
        bool finished = false;
        std::optional<error> failure;
    };

    /// `notify` is called on the runner's thread whenever there is news.
    runner(plan work, std::function<void()> notify);
    ~runner();
    runner(const runner&) = delete;
    runner& operator=(const runner&) = delete;

    news take();
    /// Ends the thread. `latest` is where it got to, with every edit in it.
    news finish();
    /// Sets cells between two generations, and waits briefly for the frame that shows them. No later
    /// frame replaces that one before it has been taken.
    void edit(const std::vector<cell>& cells);
    void set_speed(double speed);
    /// Ready once the thread has nothing left to do.
    std::shared_future<void> ended() const { return ended_; }

private:
    void work();
    void jump();
    void run();
    /// Returns the speed now asked for.
    double take_orders();
    void advance(big goal, pace how, const interrupt& stop);
    void look_ahead(clock::duration budget);
    moment capture() const { return {accounts_, cells_->snapshot()}; }

    plan plan_;
    std::function<void()> notify_;
    std::unique_ptr<universe> cells_;
    ledger accounts_;

    std::mutex mutex_;
    std::condition_variable changed_;
    news news_;
    std::vector<cell> edits_;
    std::atomic<bool> orders_ = false;
    std::atomic<bool> stopping_ = false;

    std::promise<void> end_;
    std::shared_future<void> ended_ = end_.get_future();
    std::thread thread_;
};

} // namespace calclife
