#include "analysis/census/identify.hpp"

#include "analysis/census/puffer.hpp"
#include "analysis/verdict/plane_cycle_finder.hpp"
#include "core/cell_value.hpp"
#include "core/numbers.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/tiles/tile_plane.hpp"

namespace calclife {

namespace {

constexpr std::int64_t quick_limit = 2000;
constexpr std::int64_t full_limit = 100'000;
constexpr std::int64_t longest_gun_period = 4096;
constexpr std::int64_t largest_gun = 20'000;

identity identity_of(const verdict& found, const universe_setup& plane, const cell_tree& cells) {
    if (found.since != 0 || found.escaping != 0)
        return {.description = say("identify_becomes", describe_verdict(found)),
                .kind = found.since != 0 ? say("kind_unstable") : say("kind_several"),
                .known_after = found.since + std::max<big>(found.period, quick_limit / 8)};
    if (found.what == verdict::kind::extinct)
        return {say("identify_empty"), say("identify_empty")};
    ledger counters{.placed = cells.population()};
    make_universe(plane, cells)->advance(found.period, counters, pace::may_jump, {});
    const double heat =
        static_cast<double>(counters.births + counters.deaths) / static_cast<double>(found.period);
    identity made{say("identify_still_life"),
                  say("identify_still_life"),
                  found.period,
                  found.shift,
                  true,
                  heat,
                  found.period};
    if (found.what == verdict::kind::oscillating) {
        made.description = say("identify_oscillator", found.period, decimal_text(heat, 2));
        made.kind = say("kind_oscillator");
    } else if (found.what == verdict::kind::moving) {
        made.description = say("identify_spaceship", describe_speed(found.shift, found.period), found.period);
        made.kind = say("kind_spaceship");
    }
    return made;
}

/// The cells that `later` has besides those of `earlier`, or none if it lacks any of these.
cell_list added_to(const cell_list& earlier, const cell_list& later) {
    cell_list added;
    auto wanted = earlier.begin();
    for (const cell& one : later)
        if (wanted != earlier.end() && one == *wanted)
            ++wanted;
        else if (wanted != earlier.end() && !reads_before(one.at, wanted->at))
            return {};
        else
            added.push_back(one);
    return wanted == earlier.end() ? added : cell_list();
}

/// After one period, a gun that has been firing for a while has all the cells that it had, since each
/// spaceship takes the place of the one ahead; and besides those, only the spaceships at the front.
class gun_test {
public:
    gun_test(const std::shared_ptr<const rule_spec>& rule, const cell_tree& cells, const interrupt& stop)
        : rule_(rule), cells_(rule, cells, {.second_thread = false}), counters_{.placed = cells.population()},
          stop_(stop) {}

    std::optional<std::int64_t> period() {
        if (!run(quick_limit))
            return std::nullopt;
        const cell_list first = cells_.live_cells();
        for (std::int64_t period = rule_->period(); period <= longest_gun_period; period += rule_->period()) {
            if (!run(rule_->period()))
                break;
            const cell_list second = cells_.live_cells();
            const cell_list fired = added_to(first, second);
            if (fired.empty() || !are_spaceships(fired))
                continue;
            if (run(period) && added_to(second, cells_.live_cells()).size() == fired.size())
                return period;
            break;
        }
        return std::nullopt;
    }

private:
    bool run(std::int64_t generations) {
        const big goal = counters_.generation + generations;
        const interrupt given_up = [&] { return counters_.balance() > largest_gun || (stop_ && stop_()); };
        cells_.advance(generations, counters_, pace::each_generation, given_up);
        return counters_.generation == goal && !given_up();
    }

    bool are_spaceships(const cell_list& cells) const {
        plane_cycle_finder finder(rule_, counters_.generation);
        finder.restart(cells);
        return finder.settles_within(0, stop_) && finder.found()->what == verdict::kind::moving;
    }

    std::shared_ptr<const rule_spec> rule_;
    tile_plane cells_;
    ledger counters_;
    const interrupt& stop_;
};

} // namespace

identity identify(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const interrupt& stop) {
    const universe_setup plane{std::move(rule), {edge_spec::shape::infinite}};
    bool stopped = false;
    const interrupt noting_stop = [&] { return stopped = stopped || (stop && stop()); };
    const std::unique_ptr<cycle_finder> finder = make_cycle_finder(plane, cells, 0);
    finder->settles_within(quick_limit, noting_stop);
    if (!finder->found() && !finder->gave_up() && !stopped) {
        if (const auto period = gun_test(plane.rule, cells, noting_stop).period())
            return {.description = say("identify_gun", *period),
                    .kind = say("kind_gun"),
                    .period = *period,
                    .known_after = quick_limit + 2 * *period};
        if (const auto found = find_puffer(plane.rule, cells, noting_stop)) {
            const message speed = describe_speed(found->shift, found->period);
            const message name = found->rake ? say("identify_rake", speed, found->period)
                                             : say("identify_puffer", speed, found->period);
            return {found->steady ? name : say("identify_unsteady", name),
                    found->rake ? say("kind_rake") : say("kind_puffer"), found->period, found->shift};
        }
        finder->settles_within(full_limit, noting_stop);
    }
    return finder->found() ? identity_of(*finder->found(), plane, cells)
                           : identity{.description = say("identify_unknown"),
                                      .kind = say("identify_unknown"),
                                      .growing = finder->growing()};
}

} // namespace calclife
