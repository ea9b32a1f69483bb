#pragma once

#include "session/moment.hpp"

namespace calclife {

struct film_plan {
    std::int64_t frames = 100;
    std::int64_t generations_per_frame = 1;
    std::int64_t frames_per_second = 15;
    std::int64_t cell_size = 4;
};

/// An animated GIF of what the window shows from `start` on; empty if `cancelled`, which is asked often,
/// with the number of frames done. `palette` has a colour for each state.
std::string make_film(const world& where, const moment& start, const std::vector<colour>& palette,
                      const film_plan& plan, const std::function<bool(int)>& cancelled);

} // namespace calclife
