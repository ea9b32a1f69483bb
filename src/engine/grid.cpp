#include "engine/grid.hpp"

#include <algorithm>
#include <numeric>

namespace calclife {

big total(const state_counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), big{0}, checked_add);
}

state_counts grid::counts() const {
    // Several tallies, so that a run of equal cells does not wait on one memory word.
    constexpr std::size_t ways = 4;
    std::array<std::array<std::uint32_t, max_states>, ways> tallies{};
    for (std::size_t i = 0; i < cells_.size(); ++i)
        ++tallies[i % ways][cells_[i]];
    state_counts result{};
    for (const auto& tally : tallies)
        for (int s = 1; s < max_states; ++s)
            result[s] += tally[s];
    return result;
}

std::vector<cell> differences(const grid& before, const grid& after) {
    std::vector<cell> changed;
    for (std::int64_t y = 0; y < after.height(); ++y)
        for (std::int64_t x = 0; x < after.width(); ++x)
            if (before[{x, y}] != after[{x, y}])
                changed.push_back({{x, y}, after[{x, y}]});
    return changed;
}

} // namespace calclife
