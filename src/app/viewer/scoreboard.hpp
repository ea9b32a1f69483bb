#pragma once

// The band at the top of the viewer, which can be read from the back of a room.

#include "app/viewer/viewer_state.hpp"
#include "drawing/sketch.hpp"

namespace calclife::app {

struct scoreboard_content {
    struct counter {
        std::string label;
        std::string value;
        /// For one that counts a state.
        std::optional<colour> swatch;

        bool operator==(const counter&) const = default;
    };

    std::vector<counter> counters;
    /// The colours that the counters do not tell.
    legend_entries legend;
    std::string status;
    /// The rule, the speed and what lies under the pointer.
    std::string details;
    /// Whether the status is a message that should catch the eye. It then takes the place of the legend and
    /// the details.
    bool urgent = false;

    bool operator==(const scoreboard_content&) const = default;
};

scoreboard_content scoreboard_of(const viewer_state& viewer);
sketch sketch_of(const scoreboard_content& shown, point size);

} // namespace calclife::app
