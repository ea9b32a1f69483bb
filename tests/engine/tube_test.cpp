#include "engine/factory/make_universe.hpp"
#include "engine/plane/tube.hpp"
#include "support/checks.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

TEST(tube, runs_as_a_universe_whose_ends_are_out_of_reach) {
    generator random(11);
    for (int compared = 0; compared < 16;) {
        const int kind = compared / 4;
        const auto rule = std::make_shared<rule_spec>(kind == 0   ? random.map_rule(2)
                                                      : kind == 1 ? random.wide_rule(2)
                                                                  : random.table_rule(kind));
        if (rule->births_from_nothing())
            continue;
        const edge_spec edges{.form = compared % 2 == 0 ? edge_spec::shape::torus : edge_spec::shape::dead,
                              .endless_x = compared % 4 < 2,
                              .endless_y = compared % 4 >= 2};
        ++compared;
        // Long enough for the fastest patterns to outgrow their first stretch.
        const int generations = 300 / rule->radius();
        const point reach = edges.endless_part({310, 310});
        const cell_tree seed = cell_tree::from_grid(random.cells(7, 6, rule->states));
        const rect all{-reach.x, -reach.y, 7 + 2 * reach.x, 6 + 2 * reach.y};
        grid expected = seed.read(all);
        ledger judged = ledger_of(expected, 3);
        ledger counters = judged;
        naive_advance({rule, {edges.form}, all.width, all.height}, expected, judged, generations);

        const auto cells = make_universe({rule, edges, 7, 6}, seed);
        cells->advance(7, counters, pace::each_generation, {});
        cells->advance(generations - 7, counters, pace::may_jump, {});
        counters.touched_border.reset();
        ASSERT_EQ(cells->read(all), expected) << compared;
        ASSERT_EQ(counters, judged) << compared;
    }
}

TEST(tube, carries_a_glider_far_and_takes_edits_anywhere_along_it) {
    const grid glider = picture(".o./..o/ooo");
    const auto cells = make_universe(
        {std::make_shared<rule_spec>(conway()), {.form = edge_spec::shape::torus, .endless_x = true}, 5, 8},
        cell_tree::from_grid(glider));
    ledger counters = ledger_of(glider);
    cells->advance(32'000, counters, pace::may_jump, {});
    EXPECT_EQ(cells->read({8000, 0, 3, 3}), glider);
    EXPECT_EQ(cells->write(std::vector<cell>{{{-5000, 7}, 1}, {{0, 8}, 1}}), 1);
    EXPECT_EQ(cells->snapshot().bounds(), (rect{-5000, 0, 13'003, 8}));
    EXPECT_EQ(refusal_of([&] {
                  cells->write(std::vector<cell>{{{max_tube_cells, 0}, 1}});
              }),
              "tube_too_long");
    EXPECT_EQ(cells->snapshot().population(), 6);
}

} // namespace
} // namespace calclife::testing
