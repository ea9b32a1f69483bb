#include "analysis/soup_stepper/soup_stepper.hpp"
#include "engine/soup.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/known_results.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

/// Compares a soup stepper with the naive one at uneven times, saving and restoring it now and then.
/// Returns the most spaceships that it tracked at once.
std::size_t expect_as_naive(std::string_view rule_name, cell_list cells, std::int64_t last) {
    const auto rule = std::make_shared<rule_spec>(parse_rule(rule_name));
    sort_cells(cells);
    ledger counters{.placed = std::ssize(cells)};
    soup_stepper tried(rule, {});
    tried.assign(cells);
    std::size_t most_tracked = 0;
    for (std::int64_t time = 0; time < last; time += 1 + time % 23) {
        naive_advance(*rule, cells, counters, static_cast<std::int64_t>(time - counters.generation));
        while (!tried.reach(time, [] { return true; })) {
        }
        if (tried.live_cells() != cells || tried.population() != std::ssize(cells)) {
            ADD_FAILURE() << "They differ at time " << time;
            break;
        }
        most_tracked = std::max(most_tracked, tried.tracked_spaceships());
        if (time % 6 == 0)
            tried.restore(*tried.save());
    }
    return most_tracked;
}

cell_list beside(cell_list cells, std::string_view rle, point corner) {
    const cell_list more = plain_rle_cells(rle, corner);
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

TEST(soup_stepper, carries_the_gliders_of_the_r_pentomino) {
    EXPECT_GE(expect_as_naive("Life", beside({}, "b2o$2o$bo!", {}), 2000), 4U);
}

TEST(soup_stepper, puts_back_spaceships_before_they_meet_anything) {
    check_property(40, [&](generator& random) {
        const auto near = [&](point aim) {
            return aim + point{random.between(-6, 6), random.between(-6, 6)};
        };
        const bool head_on = random.chance(50);
        cell_list cells = beside({}, "bo$2bo$3o!", near({-100, -100}));
        cells = beside(cells, "bo2bo$o$o3bo$4o!", near({200, 0}));
        cells = beside(cells, head_on ? "3o$o$bo!" : "2o$2o!",
                       near(head_on && random.chance(50) ? point{100, 100} : point{}));
        EXPECT_GE(expect_as_naive("Life", cells, 700), 1U);
    });
}

TEST(soup_stepper, puts_back_spaceships_before_what_grows_at_the_speed_of_light) {
    for (int gap = 150; gap < 166; ++gap) {
        SCOPED_TRACE(gap);
        const cell_list ship = beside({}, "o2bo$b2o!", {0, -gap});
        EXPECT_GE(expect_as_naive("B2/S", beside(ship, "2o$2o!", {}), 130), 1U);
    }
}

TEST(soup_stepper, runs_soups_of_every_rule_that_it_serves) {
    for (const char* name : {"Life", "HighLife", "B3/S2-i34q"})
        for (int seed = 0; seed < 4; ++seed) {
            SCOPED_TRACE(name);
            expect_as_naive(name, live_cells_of(make_soup(16, 16, 0.5, seed)), 600);
        }
}

TEST(soup_stepper, goes_on_with_what_outgrows_the_strips) {
    for (int gap = 6; gap < 10; ++gap)
        expect_as_naive("Life", beside(beside({}, "bo$2bo$3o!", {}), "bo$2bo$3o!", {gap, 0}), 1300);
}

TEST(soup_stepper, puts_back_spaceships_outside_the_strips) {
    const cell_list eastward = beside(beside({}, "o2bo$4bo$o3bo$b4o!", {-200, 200}), "2o$2o!", {0, -200});
    EXPECT_GE(expect_as_naive("Life", beside(eastward, "bo$2bo$3o!", {160, -60}), 1600), 2U);
}

TEST(soup_stepper, puts_back_every_spaceship_once_the_plane_is_crowded) {
    const cell_list acorn = beside({}, "bo$3bo$2o2b3o!", {});
    cell_list cells = beside(acorn, "3o$o$bo!", {-400, -400});
    for (int i = 0; i < 100; ++i)
        cells = beside(cells, "2o$2o!", {5000 + 64 * i, 1000});
    EXPECT_GE(expect_as_naive("Life", cells, 4000), 1U);
}

} // namespace
} // namespace calclife::testing
