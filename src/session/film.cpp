#include "session/film.hpp"

#include "engine/error.hpp"
#include "formats/gif.hpp"

namespace calclife {

std::string make_film(const world& where, const moment& start, const std::vector<colour>& palette,
                      const film_plan& plan, const std::function<bool(int)>& cancelled) {
    if (plan.frames < 1 || plan.generations_per_frame < 1 || plan.frames_per_second < 1 || plan.cell_size < 1)
        throw error("bad_film");
    gif_encoder film(where.width, where.height, {palette.begin(), palette.begin() + where.law->states},
                     plan.cell_size, 1000 / plan.frames_per_second);
    moment now = conformed(start, where);
    const auto cells = make_universe(where, now.cells);
    for (int frame = 0; frame < plan.frames; ++frame) {
        if (frame > 0)
            cells->advance(plan.generations_per_frame, now.accounts, pace::may_jump,
                           [&] { return cancelled(frame); });
        if (cancelled(frame))
            return {};
        film.add_frame(cells->read(now.window(where.area())));
    }
    return std::move(film).finish();
}

} // namespace calclife
