#pragma once

#include "session/sync/ports.hpp"

namespace calclife {

constexpr double frames_per_second = 60;
constexpr std::int64_t largest_step_size = 1'000'000'000;

/// How fast the user wants a run to go.
struct tempo {
    /// Steps a second. Infinity means as many as can be.
    double speed = 0;
    /// The generations in a step. If it is above 1, each frame shows exactly one step.
    big step_size = 1;
    /// A run of real numbers ends at the first generation that changes none by more than this.
    std::optional<double> tolerance;
    /// The picture changes at most three times a second, for people whom flashing light can harm.
    bool limits_flashing = false;

    bool operator==(const tempo&) const = default;
};

/// Tells a run which generation to compute next, and when.
///
/// With a step size of 1, a run is at the generation that the clock asks for, as far as it can keep up. Two
/// kinds of run go by one stride to a frame instead. With a larger step size, the stride is that size. At
/// `max` on the plane, the stride doubles for as long as strides are quick, so that HashLife can jump.
class pacer {
public:
    pacer(tempo asked, bool on_plane, big generation, seconds now);

    const tempo& asked() const { return asked_; }
    pace how() const { return on_plane_ && by_strides() ? pace::open_ended : pace::each_generation; }
    /// The generation to go to from this one. It is the same if none is due.
    big goal(big generation, seconds now);
    /// Takes note of how far the work since `goal` has come.
    void reached(big generation, seconds now);
    /// False in the middle of a step, where no frame must be shown, and if one that was shown `ago` is too
    /// recent.
    bool may_show(seconds ago) const {
        return (asked_.step_size == 1 || arrived_) && (!asked_.limits_flashing || 3 * ago >= seconds(1));
    }
    /// How long there is nothing to do.
    seconds rest(seconds now) const;

private:
    bool grows() const;
    bool by_strides() const { return asked_.step_size > 1 || grows(); }
    double frame_rate() const { return std::min(asked_.speed, frames_per_second); }
    double elapsed(seconds now) const { return std::max((now - start_).count(), 1e-9); }
    void choose_stride(seconds now);

    tempo asked_;
    bool on_plane_;
    /// Generations and frames are counted from these two, so that lateness does not add up.
    big first_;
    seconds start_;
    big goal_;
    bool arrived_ = true;

    big stride_;
    double strides_begun_ = 0;
    /// When the latest piece of work began, and what the present stride has taken so far.
    seconds began_{};
    seconds worked_{};
    seconds doubled_at_{};
};

} // namespace calclife
