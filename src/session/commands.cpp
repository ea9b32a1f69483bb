#include "session/commands.hpp"

#include "engine/soup.hpp"

namespace calclife {

void reset(session& universe) {
    universe.change(say("undo_reset"), [](session::content& next, const world& where) {
        if (!next.kept.seed)
            throw error("seed_lost");
        const moment& seed = *next.kept.seed;
        if (const big lost = seed.beyond(where); lost > 0)
            throw error("seed_does_not_fit", lost);
        next.kept.now = seed;
        next.past = timeline();
    });
}

void clear(session& universe) {
    universe.change(
        say("undo_clear"), [](session::content& next, const world&) { next.restart({}); }, false);
}

void randomize(session& universe, double density, std::int64_t seed) {
    make_soup(0, 0, density, seed); // A bad density is refused before a run is stopped.
    universe.change(
        say("undo_random"),
        [&](session::content& next, const world& where) {
            next.restart(cell_tree::from_grid(make_soup(where.width, where.height, density, seed)));
        },
        false);
}

} // namespace calclife
