#include "session/commands/restart.hpp"

#include "engine/editing/tree_edits.hpp"
#include "engine/soup.hpp"

namespace calclife {

namespace {

/// The share of the range that each live state takes. Empty if there is no state above 1, since a drawing in
/// one colour says nothing about a model's mixture.
std::map<state, double> shares_of(const cell_tree& cells, const universe_setup& setup) {
    const state_counts counts = cells.counts();
    const auto room = static_cast<double>(std::max<big>(setup.width * setup.height, cells.population()));
    std::map<state, double> shares;
    for (int value = 1; value < setup.rule->states; ++value)
        if (counts[value] > 0)
            shares[value] = static_cast<double>(counts[value]) / room;
    if (shares.upper_bound(1) == shares.end())
        shares.clear();
    return shares;
}

} // namespace

void reset(universe_session& universe) {
    const auto edit = [](universe_state& next, const universe_setup& setup) {
        if (!next.kept.seed)
            throw error("seed_lost");
        if (const big lost = next.kept.seed->beyond(setup); lost > 0)
            throw error("seed_does_not_fit", lost);
        next.kept.now = *next.kept.seed;
        next.past = checkpoints();
    };
    universe.apply({.title = say("undo_reset"), .edit = edit, .needs_settings = true});
}

void clear(universe_session& universe) {
    universe.apply(
        {say("undo_clear"), [](universe_state& next, const universe_setup&) { next.restart({}); }});
}

void clear(universe_session& universe, const rect& area) {
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        if (area == setup.area() && next.now().outside(area) == 0)
            next.restart({});
        else
            next.kept.now = with_part_replaced(next.now(), {area}, {});
    };
    universe.apply({say("undo_clear"), edit});
}

void clear_outside(universe_session& universe, const rect& area) {
    universe.apply({say("command_ClearOutside"), [&](universe_state& next, const universe_setup&) {
                        next.kept.now = with_cells(
                            next.now(), cells_inside(next.now().cells, area.moved(next.now().corner)));
                    }});
}

void make_seed(universe_session& universe) {
    const auto edit = [](universe_state& next, const universe_setup& setup) {
        snapshot seed = next.now();
        // A rule with phases goes on with the one that is due.
        seed.counters = seeded(seed.cells, setup.rule->phase(seed.counters.generation)).counters;
        next.restart(std::move(seed));
    };
    universe.apply({.title = say("command_MakeSeed"), .edit = edit, .needs_settings = true});
}

void randomize(universe_session& universe, std::optional<double> density, std::int64_t seed) {
    constexpr double usual_density = 0.35;
    refusal_in([&] { universe.check(); }); // It takes in the latest shares, and needs no settings otherwise.
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        std::map<state, double> shares = setup.rule ? setup.rule->shares : std::map<state, double>();
        if (shares.empty() && !density && setup.rule && !setup.rule->state_names.empty() &&
            !setup.rule->table.empty())
            shares = shares_of(universe.seed() ? universe.seed()->cells : universe.now().cells, setup);
        next.restart(seeded(cell_tree::from_grid(
            shares.empty() ? make_soup(setup.width, setup.height, density.value_or(usual_density), seed)
                           : make_mixture(setup.width, setup.height, shares, density, seed))));
    };
    universe.apply({say("undo_random"), edit});
}

} // namespace calclife
