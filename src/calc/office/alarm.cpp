#include "calc/office/alarm.hpp"

#include <com/sun/star/awt/XCallback.hpp>
#include <cppuhelper/implbase1.hxx>

#include <algorithm>

namespace calclife::calc {

namespace {

using namespace std::chrono_literals;

thread_local bool rings_here = false;

} // namespace

/// It may still be in the office's queue when its alarm has gone.
class alarm::callback : public cppu::WeakImplHelper1<css::awt::XCallback> {
public:
    callback(alarm& owner, std::function<void()> ring) : owner_(&owner), ring_(std::move(ring)) {}

    void disown() { owner_ = nullptr; }

    void SAL_CALL notify(const Any& /*data*/) override {
        rings_here = true;
        const auto start = clock::now();
        if (owner_ != nullptr)
            logging_failure(ring_);
        if (owner_ != nullptr)
            owner_->rung(clock::now() - start);
    }

private:
    alarm* owner_;
    std::function<void()> ring_;
};

alarm::alarm(const office& host, std::function<void()> ring)
    : poster_(as<css::awt::XRequestCallback>(host.create("com.sun.star.awt.AsyncCallback"))),
      callback_(new callback(*this, std::move(ring))) {}

alarm::~alarm() {
    shut_down();
}

void alarm::wake(seconds delay) {
    const std::lock_guard lock(mutex_);
    if (closed_)
        return;
    const auto when = clock::now() + std::chrono::duration_cast<clock::duration>(delay);
    due_ = std::min(due_.value_or(when), when);
    if (!thread_.joinable())
        thread_ = std::thread([this] { keep_time(); });
    changed_.notify_all();
}

seconds alarm::now() {
    return clock::now().time_since_epoch();
}

void alarm::shut_down() {
    {
        const std::lock_guard lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    callback_->disown();
    if (thread_.joinable())
        thread_.join();
}

bool alarm::on_main_thread() {
    return rings_here;
}

void alarm::keep_time() {
    std::unique_lock lock(mutex_);
    while (!closed_) {
        if (!due_ || posted_) {
            changed_.wait(lock);
        } else if (const auto when = std::max(*due_, rested_); clock::now() < when) {
            changed_.wait_until(lock, when);
        } else {
            due_.reset();
            posted_ = true;
            lock.unlock();
            logging_failure([&] { poster_->addCallback(callback_.get(), {}); });
            lock.lock();
        }
    }
}

void alarm::rung(clock::duration took) {
    const std::lock_guard lock(mutex_);
    posted_ = false;
    // The longer the office was held up, the more it has to catch up with.
    rested_ = clock::now() + std::clamp<clock::duration>((took - 20ms) / 3, 2ms, 30ms);
    changed_.notify_all();
}

} // namespace calclife::calc
