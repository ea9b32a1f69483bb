#include "counting_rules.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/kernels/bit_kernel.hpp"
#include "engine/kernels/bit_planes.hpp"
#include "support/checks.hpp"
#include "support/instruction_sets.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

void expect_as_naive(const universe_setup& setup, const grid& seed, int generations,
                     pace how = pace::each_generation) {
    grid expected = seed;
    ledger expected_counters = ledger_of(seed, 5);
    naive_advance(setup, expected, expected_counters, generations);
    for (const instruction_set* isa : instruction_sets_to_test()) {
        SCOPED_TRACE(isa->name);
        const auto cells = make_universe(setup, cell_tree::from_grid(seed), *isa);
        ledger counters = ledger_of(seed, 5);
        cells->advance(generations, counters, how, {});
        counters.touched_border.reset();
        ASSERT_EQ(cells->read(setup.area()), expected);
        ASSERT_EQ(counters, expected_counters);
    }
}

void expect_family_as_naive(const std::function<rule_spec(generator&)>& make_rule) {
    for (const int width : {1, 62, 63, 64, 65, 257})
        check_property(12, [&](generator& random) {
            const auto form = std::array{edge_spec::shape::dead, edge_spec::shape::torus,
                                         edge_spec::shape::klein}[random.between(0, 2)];
            const int height = std::array{1, 9, 63, 66}[random.between(0, 3)];
            universe_setup setup{std::make_shared<rule_spec>(make_rule(random)), {form}, width, height};
            if (setup.rule->depends_on_parity() &&
                (form == edge_spec::shape::klein || width % 2 != 0 || height % 2 != 0))
                setup.edges = {};
            SCOPED_TRACE(setup.area());
            expect_as_naive(setup, random.cells(width, height, setup.rule->states), 4);
        });
}

TEST(kernels, conway) {
    expect_family_as_naive([](generator&) { return conway(); });
}

TEST(kernels, rules_that_only_count_at_every_density) {
    check_property(100, [](generator& random) {
        const rule_spec rule = random_counting_rule(random);
        ASSERT_TRUE(bit_kernel(rule.at(0)).logic().only_counts);
        for (const int percent : {15, 50, 85})
            expect_as_naive({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 66, 19},
                            random.cells(66, 19, 2, percent), 2);
    });
}

TEST(kernels, a_rule_that_counts_in_all_blocks_but_one) {
    check_property(20, [](generator& random) {
        const rule_spec counting = random_counting_rule(random);
        neighbour_map map;
        for (unsigned index = 0; index < map.alive.size(); ++index)
            map.alive[index] = next_state(counting.at(0), block_of(index)) != 0;
        // One corner is alive and the opposite one is dead, so other blocks have the same count.
        map.alive.flip(2 * random.between(0, 127) + 1);
        const rule_spec rule{.name = "nearly", .transitions = {map}};
        expect_as_naive({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 66, 40},
                        random.cells(66, 40, 2, 50), 1);
    });
}

TEST(kernels, two_state_tables) {
    expect_family_as_naive([](generator& random) { return random.table_rule(2); });
}

TEST(kernels, many_state_tables) {
    expect_family_as_naive([](generator& random) { return random.table_rule(random.chance(75) ? 5 : 256); });
}

TEST(kernels, tables_with_few_states) {
    expect_family_as_naive([](generator& random) { return random.table_rule(random.between(3, 9)); });
}

TEST(kernels, tables_with_chances) {
    expect_family_as_naive(
        [](generator& random) { return random.chance_rule(random.chance(90) ? random.between(2, 6) : 200); });
}

TEST(kernels, tables_with_chances_that_fit_in_bit_planes) {
    expect_family_as_naive([](generator& random) {
        for (;;)
            if (rule_spec rule = random.chance_rule(random.between(2, 6)); codes_for(rule))
                return rule;
    });
}

TEST(kernels, generations) {
    expect_family_as_naive([](generator& random) { return random.map_rule(random.between(3, 20)); });
}

TEST(kernels, history_super_and_investigator) {
    expect_family_as_naive([](generator& random) { return random.rule_with_marks(); });
}

TEST(kernels, marks_when_only_some_of_them_occur) {
    check_property(60, [](generator& random) {
        const universe_setup setup{
            std::make_shared<rule_spec>(random.rule_with_marks()), {edge_spec::shape::torus}, 70, 20};
        expect_as_naive(setup, random.cells(70, 20, random.between(2, 7)), 6);
    });
}

TEST(kernels, margolus) {
    expect_family_as_naive([](generator& random) { return random.margolus_rule(); });
}

TEST(kernels, neighbour_maps) {
    expect_family_as_naive([](generator& random) { return random.map_rule(random.between(2, 3)); });
}

TEST(kernels, larger_than_life) {
    expect_family_as_naive([](generator& random) { return random.wide_rule(random.between(2, 4)); });
}

TEST(kernels, larger_than_life_at_every_width_of_sum) {
    generator random(3);
    for (int range = 1; range <= 17; ++range) {
        const int half = (2 * range + 1) * (2 * range + 1) * 2 / 5;
        const wide_count wide{.range = range,
                              .form = wide_count::shape::square,
                              .states = 2 + range % 2,
                              .births = {{half, 70'000}},
                              .survivals = {{0, half}}};
        const rule_spec rule{.name = "wide", .states = wide.states, .transitions = {wide}};
        SCOPED_TRACE(range);
        expect_as_naive({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 70, 40},
                        random.cells(70, 40, 2), 2);
    }
}

TEST(kernels, larger_than_life_counts_a_board_where_every_cell_changes) {
    const wide_count wide{.range = 2, .states = 2, .births = {{0, 0}}, .survivals = {{90, 99}}};
    const rule_spec rule{.name = "flash", .states = 2, .transitions = {wide}};
    expect_as_naive({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 250, 160}, grid(250, 160),
                    2);
}

TEST(kernels, join_the_edges_of_two_state_boards_in_every_way) {
    check_property(200, [&](generator& random) {
        const auto form = static_cast<edge_spec::shape>(random.between(0, 4));
        const int width = random.between(1, 200);
        const int height =
            form == edge_spec::shape::sphere ? width : random.between(1, random.chance(15) ? 600 : 40);
        edge_spec edges{form, form == edge_spec::shape::klein && random.chance(50)};
        if (form == edge_spec::shape::torus)
            (random.chance(50) ? edges.shift_x : edges.shift_y) = random.between(-9, 9);
        const rule_spec rule = random.chance(33) ? random.map_rule(2) : conway();
        expect_as_naive({std::make_shared<rule_spec>(rule), edges, width, height},
                        random.cells(width, height, 2), 3);
    });
}

TEST(kernels, count_a_board_where_every_cell_changes) {
    for (const int states : {2, 3}) {
        const rule_row birth{.from = 1, .counts = 511, .to = 1};
        const rule_row death{.from = 2, .counts = 511, .to = 0};
        expect_as_naive(
            {std::make_shared<rule_spec>(rule_from_table("flash", states, {birth, death})), {}, 200, 300},
            grid(200, 300), 3);
    }
}

TEST(bounded_universe, jumps_over_cycles_without_changing_the_result) {
    check_property(40, [&](generator& random) {
        const rule_spec rule = random.chance(25) ? conway() : random.table_rule(random.between(2, 3));
        const universe_setup setup{std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 7, 5};
        expect_as_naive(setup, random.cells(7, 5, rule.states), random.between(100, 700), pace::may_jump);
    });
}

TEST(bounded_universe, takes_a_glider_round_a_torus_a_quintillion_times) {
    const grid glider = picture(".o....../..o...../ooo...../......../......../........");
    const universe_setup setup{std::make_shared<rule_spec>(conway()), {edge_spec::shape::torus}, 8, 6};
    const auto cells = make_universe(setup, cell_tree::from_grid(glider));
    ledger counters = ledger_of(glider);
    const big laps = 1'000'000'000'000'000'000;
    cells->advance(96 * laps, counters, pace::may_jump, {});
    EXPECT_EQ(cells->read(setup.area()), glider);
    EXPECT_EQ(to_string(counters.births), "192000000000000000000");
    EXPECT_EQ(to_string(counters.deaths), "192000000000000000000");
}

TEST(bounded_universe, a_blinker_on_the_top_row_dies_at_a_dead_edge_and_wraps_on_a_torus) {
    const auto after = [](edge_spec::shape form, int generations) {
        const universe_setup setup{std::make_shared<rule_spec>(conway()), {form}, 5, 4};
        const auto cells = make_universe(setup, cell_tree::from_grid(picture(".ooo.")));
        ledger counters;
        cells->advance(generations, counters, pace::each_generation, {});
        return cells->read(setup.area());
    };
    EXPECT_EQ(after(edge_spec::shape::dead, 1), picture("..o../..o../...../....."));
    EXPECT_EQ(after(edge_spec::shape::dead, 2), grid(5, 4));
    EXPECT_EQ(after(edge_spec::shape::torus, 1), picture("..o../..o../...../..o.."));
    EXPECT_EQ(after(edge_spec::shape::torus, 2), picture(".ooo./...../...../....."));
}

TEST(bounded_universe, notes_when_a_glider_first_touches_the_border) {
    const universe_setup setup{std::make_shared<rule_spec>(conway()), {}, 10, 10};
    const auto cells = make_universe(setup, cell_tree::from_grid(picture(".o./..o/ooo"), {2, 2}));
    ledger counters;
    cells->advance(40, counters, pace::may_jump, {});
    EXPECT_EQ(to_string(counters.touched_border.value_or(-1)), "17");
}

TEST(bounded_universe, has_its_border_in_the_same_place_however_the_words_fall) {
    const auto rule = std::make_shared<rule_spec>(conway());
    for (const int side : {3, 63, 64, 65, 128})
        for (const int x : {0, 1, side / 2, side - 2, side - 1})
            for (const int y : {0, 1, side / 2, side - 2, side - 1}) {
                grid seed(side, side);
                seed[{x, y}] = 1;
                ledger counters = ledger_of(seed);
                make_universe({rule, {edge_spec::shape::dead}, side, side}, cell_tree::from_grid(seed))
                    ->advance(1, counters, pace::each_generation, {});
                EXPECT_EQ(counters.touched_border.has_value(), x % (side - 1) == 0 || y % (side - 1) == 0)
                    << side << ": " << x << ", " << y;
            }
}

TEST(bounded_universe, stops_on_a_whole_generation_when_interrupted) {
    generator random(3);
    const grid seed = random.cells(200, 200, 2);
    const universe_setup setup{std::make_shared<rule_spec>(conway()), {edge_spec::shape::torus}, 200, 200};
    const auto cells = make_universe(setup, cell_tree::from_grid(seed));
    ledger counters = ledger_of(seed);
    cells->advance(big{1} << 100, counters, pace::each_generation, [&] {
        EXPECT_TRUE(cells->snapshot().population() == counters.balance());
        return counters.generation > 100;
    });
    EXPECT_TRUE(counters.generation < 1000);
    grid expected = seed;
    ledger expected_counters = ledger_of(seed);
    naive_advance(setup, expected, expected_counters, static_cast<int>(counters.generation));
    EXPECT_EQ(counters, expected_counters);
}

} // namespace
} // namespace calclife::testing
