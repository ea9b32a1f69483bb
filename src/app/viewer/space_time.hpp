#pragma once

#include "session/model/snapshot.hpp"

#include <deque>

namespace calclife::app {

/// The latest generations of a universe that is one row high, each under the one before.
class space_time {
public:
    static bool suits(const universe_setup& setup) { return setup.height == 1 && setup.space().height == 1; }
    /// The generations that are shown of a range of that width.
    static std::int64_t depth_for(std::int64_t width);

    /// Adds the present, and computes again the generations between frames if that is quick. `seed` stands in
    /// for the last frame when there is none. The other arguments are as in `snapshot::shades`.
    void take(const universe_setup& setup, const snapshot& now, const std::optional<snapshot>& seed,
              std::span<const colour_scale> scales, std::size_t variable);

    /// The present is where it is on the plane, and the past lies above it.
    const cell_tree& cells() const { return cells_; }

private:
    std::deque<std::pair<big, grid>> rows_;
    std::optional<snapshot> last_;
    cell_tree cells_;
};

} // namespace calclife::app
