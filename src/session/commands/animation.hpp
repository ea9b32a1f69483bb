#pragma once

#include "session/model/snapshot.hpp"

namespace calclife {

/// Generations at even steps, from one that is known on.
struct film {
    universe_setup setup;
    snapshot start;
    /// A colour for each state, or for each band of the `scales`.
    std::vector<colour> palette;
    std::vector<colour_scale> scales;
    std::int64_t frames = 1;
    std::int64_t generations_per_frame = 1;

    /// What to look up in the palette for the cells of one of its frames, in a part of the plane.
    grid shades(const snapshot& frame, const rect& area) const;
    /// Gives `visit` each frame. Returns false if `cancelled`, which is asked often, with the number of
    /// frames done.
    bool play(const std::function<bool(int)>& cancelled,
              const std::function<void(const snapshot&)>& visit) const;
};

struct animation_plan {
    /// The part of the plane that the first frame shows.
    rect area;
    /// How far that moves, evenly, until the frame after the last.
    point travel;
    std::int64_t frames_per_second = 15;
    std::int64_t cell_size = 4;
    bool grid_lines = false;
};

/// An animated GIF. It is empty if cancelled.
std::string make_animation(const film& shown, const animation_plan& plan,
                           const std::function<bool(int)>& cancelled);

} // namespace calclife
