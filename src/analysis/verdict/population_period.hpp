#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace calclife {

/// Listens to the population, which is cheap to count and does not change when a spaceship
/// moves. Once a pattern has settled it repeats, with a period that divides twice the pattern's. The converse
/// is false, so this only says where to look.
class population_period {
public:
    static constexpr std::int64_t stride = 2;

    /// Enters generation 0, and then one every `stride`. Periods are multiples of it.
    void add(std::int64_t population);

    /// The period that the latest generations keep to, or 0.
    std::int64_t period() const { return stride * period_; }
    /// Changes whenever the period is lost or replaced.
    std::int64_t changes() const { return changes_; }
    /// How many generations had gone by when the population last failed to repeat `period` generations later.
    /// It is 0 if that is too long ago to be remembered.
    std::int64_t steady_from(std::int64_t period) const;
    /// All that has been entered, or nothing once the start has been forgotten.
    std::span<const std::uint32_t> history() const {
        return {samples_.data(), forgotten_ == 0 ? samples_.size() : 0};
    }

private:
    std::int64_t best_period(std::int64_t window);

    // All of these count beats, not generations.
    std::vector<std::uint32_t> samples_;
    std::int64_t forgotten_ = 0;
    std::int64_t period_ = 1;
    std::int64_t changes_ = 0;
    std::int64_t next_long_look_ = 256;
    std::vector<std::int32_t> matches_;
};

} // namespace calclife
