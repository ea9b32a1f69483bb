#include "analysis/verdict/population_period.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::int64_t remembered = 1 << 18;
constexpr std::int64_t short_look_interval = 8;
constexpr std::int64_t short_window = 32;
/// Fewer repeating beats than this are taken for chance.
constexpr std::int64_t convincing = 6;

} // namespace

void population_period::add(std::int64_t population) {
    samples_.push_back(static_cast<std::uint32_t>(population));
    const std::int64_t size = std::ssize(samples_);
    std::int64_t period = period_;
    if (period != 0 && size > period && samples_[size - 1] != samples_[size - 1 - period])
        period = 0;
    if (period == 0 && size % short_look_interval == 0) {
        const std::int64_t window = std::min(size, short_window);
        if (std::count(samples_.end() - 1 - window / 2, samples_.end() - 1, samples_.back()) != 0)
            period = best_period(window);
    }
    if (forgotten_ + size == next_long_look_) {
        next_long_look_ += size / 2;
        if (const std::int64_t better = best_period(size))
            period = better;
    }
    changes_ += static_cast<int>(period != period_);
    period_ = period;
    if (size == remembered) {
        samples_.erase(samples_.begin(), samples_.begin() + remembered / 2);
        forgotten_ += remembered / 2;
    }
}

/// The period that explains the longest stretch up to now, and has been heard twice. This is the
/// Z algorithm, run backwards: `matches_[p]` is for how long each beat has equalled the one p before it.
std::int64_t population_period::best_period(std::int64_t window) {
    const auto step = samples_.rbegin();
    matches_.resize(window / 2 + 1);
    std::int64_t best = 0;
    std::int64_t best_end = 0;
    for (std::int64_t period = 1, left = 0, right = 0; period <= window / 2; ++period) {
        std::int64_t length =
            period < right ? std::min<std::int64_t>(right - period, matches_[period - left]) : 0;
        while (period + length < window && step[length] == step[period + length])
            ++length;
        matches_[period] = static_cast<std::int32_t>(length);
        if (period + length > right) {
            left = period;
            right = period + length;
        }
        if (length >= std::max(period, convincing) && period + length > best_end) {
            best = period;
            best_end = period + length;
        }
    }
    return best;
}

std::int64_t population_period::steady_from(std::int64_t period) const {
    const std::int64_t apart = period / stride;
    for (std::int64_t at = std::ssize(samples_) - 1 - apart; at >= 0; --at)
        if (samples_[at] != samples_[at + apart])
            return stride * (forgotten_ + at) + 1;
    return 0;
}

} // namespace calclife
