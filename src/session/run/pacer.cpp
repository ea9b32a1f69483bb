#include "session/run/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

namespace {

using namespace std::chrono_literals;

/// More generations than any frame has time for.
constexpr big plenty = 1'000'000'000'000;

/// Below this a stride doubles at each frame. Above it, it doubles slowly enough for the eye to follow.
constexpr big short_stride = 1024;
constexpr seconds doubling_interval = 250ms;
/// With longer ones, a glider would fly off the plane within seconds.
constexpr big longest_stride = big{1} << 30U;
/// A stride doubles if it was quick, and is halved if it was slow.
constexpr seconds quick = 40ms;
constexpr seconds slow = 200ms;

} // namespace

pacer::pacer(tempo asked, bool on_plane, big generation, seconds now)
    : asked_(asked), on_plane_(on_plane), first_(generation), start_(now), goal_(generation),
      stride_(asked.step_size) {}

bool pacer::grows() const {
    return on_plane_ && asked_.step_size == 1 && std::isinf(asked_.speed);
}

big pacer::goal(big generation, seconds now) {
    began_ = now;
    if (!by_strides()) {
        const auto due = static_cast<big>(std::min(elapsed(now) * asked_.speed + 1e-3, 1e30));
        goal_ = std::min(saturating_add(first_, due), saturating_add(generation, plenty));
    } else if (const double due = std::floor(elapsed(now) * frame_rate() + 1e-3);
               arrived_ && due > strides_begun_) {
        strides_begun_ = due;
        goal_ = saturating_add(generation, stride_);
        arrived_ = false;
        worked_ = {};
    }
    return goal_;
}

void pacer::reached(big generation, seconds now) {
    const bool was_under_way = !arrived_;
    arrived_ = generation >= goal_;
    worked_ += now - began_;
    if (grows() && was_under_way && arrived_) {
        choose_stride(now);
    } else if (!by_strides() && !arrived_) { // Lost time is not made up for.
        first_ = generation;
        start_ = now;
    }
}

void pacer::choose_stride(seconds now) {
    if (worked_ > slow && stride_ > short_stride) {
        stride_ /= 2;
    } else if (stride_ < short_stride ||
               (worked_ < quick && now - doubled_at_ >= doubling_interval && stride_ < longest_stride)) {
        stride_ *= 2;
        doubled_at_ = now;
    }
}

seconds pacer::rest(seconds now) const {
    if (!arrived_)
        return {};
    const double frames = by_strides() ? strides_begun_ : std::floor(elapsed(now) * frame_rate());
    return seconds(std::clamp((frames + 1) / frame_rate() - elapsed(now), 0.0, 3600.0));
}

} // namespace calclife
