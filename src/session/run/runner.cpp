#include "session/run/runner.hpp"

#include "engine/factory/make_universe.hpp"
#include "session/run/turn.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

namespace {

/// Where the bottom joins the top, a rule that draws rows would go on over its own history.
std::optional<big> generation_of_last_row(const universe_setup& setup, const snapshot& from) {
    if (!setup.rule->draws_rows || setup.edges.form == edge_spec::shape::dead || setup.edges.endless_y ||
        setup.edges.infinite() || from.cells.empty())
        return std::nullopt;
    const rect drawn = from.cells.bounds();
    return setup.rule->uses<line_rule>()
               ? big{setup.height - 1 - drawn.y}
               : saturating_add(from.counters.generation, setup.height - drawn.bottom());
}

using namespace std::chrono_literals;

constexpr seconds frame_time{1 / frames_per_second};
constexpr seconds progress_interval = 200ms;

} // namespace

runner::runner(plan work, scheduler_port& scheduler)
    : plan_(std::move(work)), scheduler_(scheduler), counters_(plan_.start.counters),
      thread_([this] { this->work(); }) {}

runner::~runner() {
    finish();
}

runner::update runner::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(update_, {});
}

runner::update runner::finish() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = orders_ = true;
    }
    changed_.notify_all();
    turn::wake_all();
    if (thread_.joinable())
        thread_.join();
    return take();
}

void runner::edit(const std::vector<cell>& cells) {
    std::unique_lock lock(mutex_);
    edits_.insert(edits_.end(), cells.begin(), cells.end());
    orders_ = true;
    changed_.notify_all();
    turn::wake_all();
    const std::size_t before = update_.edited.size();
    changed_.wait_for(lock, 40ms, [&] { return update_.edited.size() > before; });
}

void runner::set_tempo(tempo asked) {
    const std::lock_guard lock(mutex_);
    plan_.asked = asked;
    orders_ = true;
    changed_.notify_all();
}

void runner::work() {
    std::optional<error> failure;
    std::optional<snapshot> last;
    const auto guarded = [&](const auto& task) {
        if (auto caught = caught_from(task))
            failure = std::move(caught);
    };
    guarded([&] {
        cells_ = make_universe(plan_.setup, plan_.start.cells, plan_.start.numbers);
        plan_.stops.empty() ? run() : jump();
    });
    if (!stops_.empty() && stops_.size() == plan_.stops.size())
        last = stops_.back();
    else if (cells_)
        guarded([&] { last = capture(); });
    const bool settled = cells_ && has_settled();
    cells_.reset();
    {
        const std::lock_guard lock(mutex_);
        if (last)
            update_.latest = std::move(last);
        update_.failure = std::move(failure);
        update_.stops = std::move(stops_);
        update_.finished = true;
        update_.settled = settled;
    }
    end_.set_value();
    notify();
}

void runner::advance(big goal, pace how, big least_stride, const interrupt& stop) {
    while (counters_.generation < goal) {
        const big next = tolerance_ ? counters_.generation + 1
                         : plan_.log
                             ? std::min(goal, plan_.log->next_after(counters_.generation, least_stride))
                             : goal;
        cells_->advance(checked_subtract(next, counters_.generation), counters_, how, stop);
        if (counters_.generation < next)
            return;
        if (plan_.log)
            plan_.log->enter(capture(), plan_.start.window(plan_.setup.area()));
        if (has_settled() || stop())
            return;
    }
}

void runner::look_ahead(seconds budget) {
    const auto deadline = scheduler_.now() + budget;
    if (plan_.verdict && !orders_)
        plan_.verdict->look_past(counters_.generation,
                                 [&] { return orders_ || scheduler_.now() >= deadline; });
}

void runner::jump() {
    const seconds start = scheduler_.now();
    seconds told = start;
    const interrupt tell_progress = [&] {
        if (const seconds now = scheduler_.now(); now - told >= progress_interval) {
            told = now;
            {
                const std::lock_guard lock(mutex_);
                update_.reached = counters_.generation;
            }
            notify();
        }
        return stopping_.load();
    };
    const big stride = plan_.log ? plan_.log->stride_at(plan_.stops.back()) : 1;
    for (const big stop : plan_.stops) {
        advance(stop, pace::may_jump, stride, tell_progress);
        if (counters_.generation < stop)
            return;
        stops_.push_back(capture());
    }
    if (plan_.log)
        plan_.log->thin_to(stride);
    look_ahead(20ms + std::min<seconds>(scheduler_.now() - start, 200ms));
}

tempo runner::take_orders() {
    std::unique_lock lock(mutex_);
    orders_ = stopping_.load();
    if (!edits_.empty()) {
        const std::vector<cell> edits = std::exchange(edits_, {});
        lock.unlock();
        counters_.placed += cells_->write(edits);
        const snapshot edited = capture();
        last_row_at_ = generation_of_last_row(plan_.setup, edited);
        lock.lock();
        update_.latest = edited;
        update_.edited.push_back(edited);
        update_.verdict = plan_.verdict = std::make_shared<background_verdict>(plan_.setup, edited);
        changed_.notify_all();
        notify();
    }
    tolerance_ = plan_.asked.tolerance;
    return plan_.asked;
}

void runner::run() {
    const bool on_plane = plan_.setup.edges.infinite();
    last_row_at_ = generation_of_last_row(plan_.setup, plan_.start);
    pacer timing(take_orders(), on_plane, counters_.generation, scheduler_.now());
    seconds capture_time{};
    big published = counters_.generation;
    seconds published_at = scheduler_.now();
    while (!stopping_ && !has_settled()) {
        std::optional<turn> computing(std::in_place, orders_);
        if (const tempo asked = take_orders(); asked != timing.asked())
            timing = pacer(asked, on_plane, counters_.generation, scheduler_.now());
        checked_add(counters_.generation, 1); // The run ends at the last generation that can be counted.
        // However large the universe, at most a fifth of the time goes into frames.
        const auto deadline = scheduler_.now() + std::max(frame_time, 4 * capture_time);
        if (last_row_at_ && counters_.generation >= *last_row_at_)
            throw error("last_row_reached");
        advance(
            std::min(timing.goal(counters_.generation, scheduler_.now()), last_row_at_.value_or(largest_big)),
            timing.how(), 1, [&] { return orders_ || scheduler_.now() >= deadline; });
        timing.reached(counters_.generation, scheduler_.now());

        std::unique_lock lock(mutex_);
        if (counters_.generation != published && timing.may_show(scheduler_.now() - published_at) &&
            update_.edited.empty() && !orders_) {
            lock.unlock();
            const auto start = scheduler_.now();
            snapshot frame = capture();
            frame.cells.counts(); // The cells are counted here, so that the office's thread need not do it.
            capture_time = scheduler_.now() - start;
            published = counters_.generation;
            published_at = start;
            lock.lock();
            update_.latest = std::move(frame);
            notify();
        }
        lock.unlock();
        look_ahead(2ms);
        computing.reset();
        lock.lock();
        if (const seconds rest = timing.rest(scheduler_.now());
            !orders_ && !has_settled() && rest > seconds::zero())
            scheduler_.sleep(rest, changed_, lock);
    }
    take_orders();
}

} // namespace calclife
