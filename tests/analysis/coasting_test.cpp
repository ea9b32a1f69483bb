#include "analysis/coasting_plane.hpp"
#include "engine/soup.hpp"
#include "formats/rule_text.hpp"
#include "support/checks.hpp"
#include "support/known_results.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

/// Compares it with the ordinary plane at uneven times, going through a saved image now and then.
/// Returns the most flights seen at once.
std::size_t expect_as_the_plane(std::string_view rule_name, cell_list cells, std::int64_t last) {
    const auto law = std::make_shared<rule>(parse_rule(rule_name));
    sort_cells(cells);
    const auto expected = make_plane(law, cell_tree::from_cells(cells));
    ledger accounts{.placed = std::ssize(cells)};
    coasting_plane coasting(law, 0, {});
    coasting.assign(cells);
    std::size_t most_flights = 0;
    for (std::int64_t time = 0; time < last && !::testing::Test::HasFailure(); time += 1 + time % 23) {
        expected->advance(time - accounts.generation, accounts, pace::each_generation, {});
        while (!coasting.reach(time, [] { return true; })) {
        }
        const cell_list live = expected->snapshot().cells();
        EXPECT_TRUE(coasting.live_cells() == live) << "at " << time;
        EXPECT_EQ(coasting.population(), std::ssize(live)) << "at " << time;
        const coasting_plane::image saved = coasting.save();
        most_flights = std::max(most_flights, saved.flights.size());
        if (time % 6 == 0)
            coasting.assign(saved);
    }
    return most_flights;
}

cell_list beside(cell_list cells, std::string_view rle, point corner) {
    const cell_list more = plain_rle_cells(rle, corner);
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

TEST(coasting_plane, carries_the_gliders_of_the_r_pentomino) {
    EXPECT_GE(expect_as_the_plane("Life", beside({}, "b2o$2o$bo!", {}), 2000), 4U);
}

TEST(coasting_plane, lands_spaceships_before_they_meet_anything) {
    dice random(5);
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        const auto near = [&](point aim) {
            return aim + point{random.between(-6, 6), random.between(-6, 6)};
        };
        cell_list cells = beside({}, "bo$2bo$3o!", near({-100, -100}));
        cells = beside(cells, "bo2bo$o$o3bo$4o!", near({200, 0}));
        cells = beside(cells, trial % 2 == 0 ? "3o$o$bo!" : "2o$2o!",
                       near(trial % 4 == 0 ? point{100, 100} : point{}));
        EXPECT_GE(expect_as_the_plane("Life", cells, 700), 1U);
    }
}

TEST(coasting_plane, lands_spaceships_before_what_grows_at_the_speed_of_light) {
    for (int gap = 150; gap < 166; ++gap) {
        SCOPED_TRACE(gap);
        const cell_list ship = beside({}, "o2bo$b2o!", {0, -gap});
        EXPECT_GE(expect_as_the_plane("B2/S", beside(ship, "2o$2o!", {}), 130), 1U);
    }
}

TEST(coasting_plane, runs_soups_of_rules_with_and_without_flights) {
    for (const char* name : {"Life", "HighLife", "B3/S2-i34q", "B3/S23|B36/S23", "B3/S23/C3"})
        for (int seed = 0; seed < 4; ++seed) {
            SCOPED_TRACE(name);
            expect_as_the_plane(name, live_cells_of(make_soup(16, 16, 0.5, seed)), 600);
        }
}

TEST(coasting_plane, goes_on_with_what_outgrows_the_dish) {
    for (int gap = 6; gap < 10; ++gap)
        expect_as_the_plane("Life", beside(beside({}, "bo$2bo$3o!", {}), "bo$2bo$3o!", {gap, 0}), 1300);
}

TEST(coasting_plane, lands_spaceships_outside_the_dish) {
    const cell_list eastward = beside(beside({}, "o2bo$4bo$o3bo$b4o!", {-200, 200}), "2o$2o!", {0, -200});
    EXPECT_GE(expect_as_the_plane("Life", beside(eastward, "bo$2bo$3o!", {160, -60}), 1600), 2U);
}

TEST(coasting_plane, lands_every_flight_once_the_plane_is_crowded) {
    const cell_list acorn = beside({}, "bo$3bo$2o2b3o!", {});
    cell_list cells = beside(acorn, "3o$o$bo!", {-400, -400});
    for (int i = 0; i < 100; ++i)
        cells = beside(cells, "2o$2o!", {5000 + 64 * i, 1000});
    EXPECT_GE(expect_as_the_plane("Life", cells, 4000), 1U);
}

} // namespace
} // namespace calclife::testing
