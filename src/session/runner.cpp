#include "session/runner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace calclife {

namespace {

using namespace std::chrono_literals;
using span = std::chrono::duration<double>;

constexpr span frame_time{1 / runner::frames_per_second};
constexpr span progress_interval = 200ms;
/// More generations than any frame has time for.
constexpr double plenty = 1e12;

/// When generations and frames fall due, counted from a fixed start so that lateness does not add up.
class metronome {
public:
    metronome(double speed, big generation) : speed_(speed), first_(generation) {}

    double speed() const { return speed_; }
    big due() const { return first_ + static_cast<big>(std::min(elapsed() * speed_ + 1e-3, 1e30)); }
    /// From now to the next beat, which is a generation or a frame, whichever is rarer.
    span to_next_beat() const {
        const double beats = std::min(speed_, runner::frames_per_second);
        const double now = elapsed();
        return span(std::min((std::floor(now * beats) + 1) / beats - now, 3600.0));
    }

private:
    double elapsed() const { return std::max(span(runner::clock::now() - start_).count(), 1e-9); }

    double speed_;
    big first_;
    runner::clock::time_point start_ = runner::clock::now();
};

} // namespace

runner::runner(plan work, std::function<void()> notify)
    : plan_(std::move(work)), notify_(std::move(notify)), accounts_(plan_.start.accounts),
      thread_([this] { this->work(); }) {}

runner::~runner() {
    finish();
}

runner::news runner::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(news_, {});
}

runner::news runner::finish() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = orders_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable())
        thread_.join();
    return take();
}

void runner::edit(const std::vector<cell>& cells) {
    std::unique_lock lock(mutex_);
    edits_.insert(edits_.end(), cells.begin(), cells.end());
    orders_ = true;
    changed_.notify_all();
    const std::size_t before = news_.edited.size();
    changed_.wait_for(lock, 40ms, [&] { return news_.edited.size() > before; });
}

void runner::set_speed(double speed) {
    const std::lock_guard lock(mutex_);
    plan_.speed = speed;
    orders_ = true;
    changed_.notify_all();
}

void runner::work() {
    std::optional<error> failure;
    std::optional<moment> last;
    const auto guarded = [&](const auto& task) {
        try {
            task();
        } catch (const error& refusal) {
            failure = refusal;
        } catch (const std::bad_alloc&) {
            failure = error("no_memory");
        } catch (const std::exception& fault) {
            failure = error("internal_error", std::string(fault.what()));
        }
    };
    guarded([&] {
        cells_ = make_universe(plan_.where, plan_.start.cells);
        plan_.goal ? jump() : run();
    });
    if (cells_)
        guarded([&] { last = capture(); });
    cells_.reset();
    {
        const std::lock_guard lock(mutex_);
        if (last)
            news_.latest = std::move(last);
        news_.failure = std::move(failure);
        news_.finished = true;
    }
    end_.set_value();
    notify_();
}

void runner::advance(big goal, pace how, const interrupt& stop) {
    while (accounts_.generation < goal) {
        const big next = plan_.log ? std::min(goal, plan_.log->next_after(accounts_.generation)) : goal;
        cells_->advance(next - accounts_.generation, accounts_, how, stop);
        if (accounts_.generation < next)
            return;
        if (plan_.log)
            plan_.log->enter(accounts_, cells_->snapshot().counts());
        if (stop())
            return;
    }
}

void runner::look_ahead(clock::duration budget) {
    const auto deadline = clock::now() + budget;
    if (plan_.lookout && !orders_)
        plan_.lookout->look_past(accounts_.generation, [&] { return orders_ || clock::now() >= deadline; });
}

void runner::jump() {
    const auto start = clock::now();
    if (plan_.log)
        plan_.log->expect(*plan_.goal);
    auto told = start;
    advance(*plan_.goal, pace::may_jump, [&] {
        if (clock::now() - told >= progress_interval) {
            told = clock::now();
            {
                const std::lock_guard lock(mutex_);
                news_.reached = accounts_.generation;
            }
            notify_();
        }
        return stopping_.load();
    });
    look_ahead(20ms + std::min<clock::duration>(clock::now() - start, 200ms));
}

double runner::take_orders() {
    std::unique_lock lock(mutex_);
    orders_ = stopping_.load();
    if (!edits_.empty()) {
        const std::vector<cell> edits = std::exchange(edits_, {});
        lock.unlock();
        accounts_.placed += cells_->write(edits);
        const moment edited = capture();
        lock.lock();
        news_.latest = edited;
        news_.edited.push_back(edited);
        news_.lookout = plan_.lookout = std::make_shared<watch>(plan_.where, edited);
        changed_.notify_all();
        notify_();
    }
    return plan_.speed;
}

void runner::run() {
    metronome beat(take_orders(), accounts_.generation);
    span capture_time{};
    big published = accounts_.generation;
    while (!stopping_) {
        if (const double speed = take_orders(); speed != beat.speed())
            beat = metronome(speed, accounts_.generation);
        const big due = std::min(beat.due(), checked_add(accounts_.generation, static_cast<big>(plenty)));
        // However large the universe, at most a fifth of the time goes into frames.
        const auto deadline = clock::now() + std::max(frame_time, 4 * capture_time);
        advance(due, pace::each_generation, [&] { return orders_ || clock::now() >= deadline; });
        const bool late = accounts_.generation < due;

        std::unique_lock lock(mutex_);
        if (accounts_.generation != published && news_.edited.empty() && !orders_) {
            lock.unlock();
            const auto start = clock::now();
            moment frame = capture();
            frame.cells.counts(); // Here rather than on the office's thread.
            capture_time = clock::now() - start;
            published = accounts_.generation;
            lock.lock();
            news_.latest = std::move(frame);
            notify_();
        }
        lock.unlock();
        look_ahead(2ms);
        lock.lock();
        if (late && !orders_)
            beat = metronome(beat.speed(), accounts_.generation); // Lost time is not made up for.
        else
            changed_.wait_for(lock, beat.to_next_beat(), [&] { return orders_.load(); });
    }
    take_orders();
}

} // namespace calclife
