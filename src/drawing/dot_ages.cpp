#include "drawing/dot_ages.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// A dot that an edit has erased leaves no trace.
void carry_over(const state* __restrict was, const dot_ages::age* __restrict old, const state* __restrict is,
                dot_ages::age* __restrict ages, std::int64_t count, dot_ages::age passed) {
    const dot_ages::age just_died = passed == 0 ? dot_ages::never : 0;
    const dot_ages::age limit = dot_ages::oldest - passed;
    for (std::int64_t i = 0; i < count; ++i) {
        const dot_ages::age before = old[i];
        const dot_ages::age older =
            before == dot_ages::never ? before : (before < limit ? before : limit) + passed;
        const dot_ages::age changed = is[i] == 0 ? just_died : 0;
        ages[i] = (was[i] == 0) == (is[i] == 0) ? older : changed;
    }
}

} // namespace

void dot_ages::take(dot_grid frame, big generation) {
    grid ages(frame.area.width, frame.area.height);
    std::transform(frame.states.cells().begin(), frame.states.cells().end(), ages.cells().begin(),
                   [](state value) { return value == 0 ? never : 0; });
    if (frame.shift == frame_.shift && generation >= generation_) {
        const auto passed =
            static_cast<age>(std::min<big>(saturating_subtract(generation, generation_), oldest));
        const rect both = intersection(frame.area, frame_.area);
        for (std::int64_t y = both.y; y < both.bottom() && !both.empty(); ++y) {
            const point before = point{both.x, y} - frame_.area.corner();
            const point after = point{both.x, y} - frame.area.corner();
            carry_over(&frame_.states[before], &ages_[before], &frame.states[after], &ages[after], both.width,
                       passed);
        }
    }
    frame_ = std::move(frame);
    ages_ = std::move(ages);
    generation_ = generation;
}

} // namespace calclife
