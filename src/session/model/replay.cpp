#include "session/model/replay.hpp"

#include "core/error.hpp"
#include "engine/factory/make_universe.hpp"

#include <algorithm>

namespace calclife {

namespace {

/// The ledger counts the births and deaths of the whole plane, so the cells of the window complete the proof.
bool agree(const snapshot& replayed, const snapshot& known, const universe_setup& setup) {
    const rect window = known.window(setup.area());
    return replayed.counters == known.counters && replayed.cells.read(window) == known.cells.read(window) &&
           (!replayed.numbers ||
            same_numbers(replayed.numbers,
                         known.numbers_in(setup.area(), replayed.numbers->variables().size())));
}

/// Whether `seed` leads to `known`. There is no answer if `too_slow` interrupts.
std::optional<bool> leads_to(const snapshot& seed, const snapshot& known, const universe_setup& setup,
                             const interrupt& too_slow) {
    const auto cells = make_universe(setup, seed.cells, seed.numbers);
    ledger counters = seed.counters;
    cells->advance(checked_subtract(known.counters.generation, counters.generation), counters, pace::may_jump,
                   too_slow);
    if (counters.generation < known.counters.generation)
        return std::nullopt;
    return agree({counters, cells->snapshot(), {}, cells->numbers()}, known, setup);
}

} // namespace

big quickly_replayed(const snapshot& shown, const universe_setup& setup) {
    constexpr big cell_updates = 200'000'000;
    return cell_updates / std::max<big>(setup.width * setup.height, shown.cells.population());
}

std::vector<big> replay::stops() const {
    // Step Back is seldom pressed once, so a checkpoint shortly before the goal makes the next presses quick.
    const big shortly_before = saturating_subtract(goal, quickly_replayed(from.state, from.setup) / 4);
    std::vector<big> generations{std::max(from.state.counters.generation, shortly_before), goal};
    if (must_reach)
        generations.push_back(must_reach->counters.generation);
    return generations;
}

snapshot replay::conclude(const std::vector<snapshot>& reached, checkpoints& past) const {
    if (must_reach && !agree(reached.back(), *must_reach, from.setup))
        throw error("past_forgotten", must_reach->counters.generation);
    if (past.before(goal) == nullptr)
        past.prepend({from.state, from.setup, true});
    past.add({{reached[0].counters, reached[0].cells, from.state.corner, reached[0].numbers}, from.setup});
    return reached[1];
}

replay plan_replay(const universe_state& from, const universe_setup& setup, big goal,
                   const interrupt& too_slow) {
    if (goal < from.seed_generation())
        throw error("before_the_seed", from.seed_generation());
    if (const auto* checkpoint = from.past.before(goal))
        return {*checkpoint, goal};
    if (!from.kept.seed)
        throw error("seed_lost");
    replay plan{{adapted_to(*from.kept.seed, setup), setup}, goal};
    if (goal == from.seed_generation())
        return plan;
    const snapshot& known = from.past.empty() ? from.now() : from.past.first().state;
    const std::optional<bool> sound = leads_to(plan.from.state, known, setup, too_slow);
    if (!sound)
        plan.must_reach = known;
    else if (!*sound)
        throw error("past_forgotten", known.counters.generation);
    return plan;
}

void recall_seed(universe_state& current, const universe_setup& setup, const interrupt& too_slow) {
    if (!current.kept.seed || current.seed_generation() >= current.generation())
        return;
    const snapshot seed = adapted_to(*current.kept.seed, setup);
    try {
        if (!leads_to(seed, current.now(), setup, too_slow).value_or(false))
            return;
    } catch (const error&) {
        return; // The seed meets a limit under this rule, so it is not the way that the present was reached.
    }
    current.edited = false;
    current.past.prepend({seed, setup, true});
}

bool revisit(const checkpoints& past, big end, big stride, const interrupt& too_slow,
             const std::function<void(const snapshot&)>& visit) {
    const auto anchors = past.anchors();
    for (std::size_t index = 0; index < anchors.size(); ++index) {
        const snapshot& first = anchors[index]->state;
        const big until =
            index + 1 < anchors.size() ? std::min(anchors[index + 1]->state.counters.generation, end) : end;
        const auto cells = make_universe(anchors[index]->setup, first.cells, first.numbers);
        for (ledger counters = first.counters; counters.generation < until;) {
            visit({counters, cells->snapshot(), first.corner, cells->numbers()});
            cells->advance(std::min(stride, until - counters.generation), counters, pace::may_jump, too_slow);
            if (too_slow())
                return false;
        }
    }
    return true;
}

} // namespace calclife
