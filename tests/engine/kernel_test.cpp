#include "support/checks.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

void expect_as_naive(const world& where, const grid& seed, int generations,
                     pace how = pace::each_generation) {
    grid expected = seed;
    ledger expected_accounts = ledger_of(seed, 5);
    naive_advance(where, expected, expected_accounts, generations);
    for (const instruction_set* isa : available_instruction_sets()) {
        SCOPED_TRACE(isa->name);
        const auto cells = make_universe(where, cell_tree::from_grid(seed), *isa);
        ledger accounts = ledger_of(seed, 5);
        cells->advance(generations, accounts, how, {});
        accounts.touched_border.reset();
        ASSERT_EQ(cells->read(where.area()), expected);
        ASSERT_EQ(accounts, expected_accounts);
    }
}

void expect_family_as_naive(const std::function<rule(dice&)>& make_rule) {
    dice random(2024);
    for (const int width : {1, 62, 63, 64, 65, 257})
        for (const auto form : {edges::shape::dead, edges::shape::torus, edges::shape::klein})
            for (const int height : {1, 9, 63, 66}) {
                const world where{std::make_shared<rule>(make_rule(random)), {form}, width, height};
                SCOPED_TRACE(where.area());
                expect_as_naive(where, random.cells(width, height, where.law->states), 4);
            }
}

TEST(kernels, conway) {
    expect_family_as_naive([](dice&) { return conway(); });
}

TEST(kernels, two_state_tables) {
    expect_family_as_naive([](dice& random) { return random.table_rule(2); });
}

TEST(kernels, many_state_tables) {
    expect_family_as_naive([](dice& random) { return random.table_rule(random.chance(75) ? 5 : 256); });
}

TEST(kernels, neighbour_maps) {
    expect_family_as_naive([](dice& random) { return random.map_rule(random.between(2, 3)); });
}

TEST(kernels, larger_than_life) {
    expect_family_as_naive([](dice& random) { return random.wide_rule(random.between(2, 4)); });
}

TEST(kernels, larger_than_life_at_every_width_of_sum) {
    dice random(3);
    for (int range = 1; range <= 17; ++range) {
        const int half = (2 * range + 1) * (2 * range + 1) * 2 / 5;
        const wide_count wide{.range = range,
                              .form = wide_count::shape::square,
                              .states = 2 + range % 2,
                              .birth_min = half,
                              .birth_max = 70'000,
                              .survival_min = 0,
                              .survival_max = half};
        const rule law{.name = "wide", .states = wide.states, .transitions = {wide}};
        SCOPED_TRACE(range);
        expect_as_naive({std::make_shared<rule>(law), {edges::shape::torus}, 70, 40}, random.cells(70, 40, 2),
                        2);
    }
}

TEST(kernels, larger_than_life_counts_a_board_where_every_cell_changes) {
    const wide_count wide{
        .range = 2, .states = 2, .birth_min = 0, .birth_max = 0, .survival_min = 90, .survival_max = 99};
    const rule law{.name = "flash", .states = 2, .transitions = {wide}};
    expect_as_naive({std::make_shared<rule>(law), {edges::shape::torus}, 250, 160}, grid(250, 160), 2);
}

TEST(kernels, join_the_edges_of_two_state_boards_in_every_way) {
    dice random(12);
    for (int trial = 0; trial < 200; ++trial) {
        const auto form = static_cast<edges::shape>(trial % 5);
        const int width = random.between(1, 200);
        const int height =
            form == edges::shape::sphere ? width : random.between(1, trial % 7 == 0 ? 600 : 40);
        edges border{form, form == edges::shape::klein && random.chance(50)};
        if (form == edges::shape::torus)
            (random.chance(50) ? border.shift_x : border.shift_y) = random.between(-9, 9);
        const rule law = trial % 3 == 0 ? random.map_rule(2) : conway();
        SCOPED_TRACE(trial);
        expect_as_naive({std::make_shared<rule>(law), border, width, height}, random.cells(width, height, 2),
                        3);
    }
}

TEST(kernels, count_a_board_where_every_cell_changes) {
    for (const int states : {2, 3}) {
        const clause birth{.from = 1, .counts = 511, .to = 1};
        const clause death{.from = 2, .counts = 511, .to = 0};
        expect_as_naive(
            {std::make_shared<rule>(rule_from_table("flash", states, {birth, death})), {}, 200, 300},
            grid(200, 300), 3);
    }
}

TEST(bounded_universe, jumps_over_cycles_without_changing_the_result) {
    dice random(7);
    for (int trial = 0; trial < 40; ++trial) {
        const rule law = trial % 4 == 0 ? conway() : random.table_rule(random.between(2, 3));
        const world where{std::make_shared<rule>(law), {edges::shape::torus}, 7, 5};
        expect_as_naive(where, random.cells(7, 5, law.states), random.between(100, 700), pace::may_jump);
    }
}

TEST(bounded_universe, takes_a_glider_round_a_torus_a_quintillion_times) {
    const grid glider = picture(".o....../..o...../ooo...../......../......../........");
    const world where{std::make_shared<rule>(conway()), {edges::shape::torus}, 8, 6};
    const auto cells = make_universe(where, cell_tree::from_grid(glider));
    ledger accounts = ledger_of(glider);
    const big laps = 1'000'000'000'000'000'000;
    cells->advance(96 * laps, accounts, pace::may_jump, {});
    EXPECT_EQ(cells->read(where.area()), glider);
    EXPECT_EQ(to_string(accounts.births), "192000000000000000000");
    EXPECT_EQ(to_string(accounts.deaths), "192000000000000000000");
}

TEST(bounded_universe, a_blinker_on_the_top_row_dies_at_a_dead_edge_and_wraps_on_a_torus) {
    const auto after = [](edges::shape form, int generations) {
        const world where{std::make_shared<rule>(conway()), {form}, 5, 4};
        const auto cells = make_universe(where, cell_tree::from_grid(picture(".ooo.")));
        ledger accounts;
        cells->advance(generations, accounts, pace::each_generation, {});
        return cells->read(where.area());
    };
    EXPECT_EQ(after(edges::shape::dead, 1), picture("..o../..o../...../....."));
    EXPECT_EQ(after(edges::shape::dead, 2), grid(5, 4));
    EXPECT_EQ(after(edges::shape::torus, 1), picture("..o../..o../...../..o.."));
    EXPECT_EQ(after(edges::shape::torus, 2), picture(".ooo./...../...../....."));
}

TEST(bounded_universe, notes_when_a_glider_first_touches_the_border) {
    const world where{std::make_shared<rule>(conway()), {}, 10, 10};
    const auto cells = make_universe(where, cell_tree::from_grid(picture(".o./..o/ooo"), {2, 2}));
    ledger accounts;
    cells->advance(40, accounts, pace::may_jump, {});
    EXPECT_EQ(to_string(accounts.touched_border.value_or(-1)), "17");
}

TEST(bounded_universe, has_its_border_in_the_same_place_however_the_words_fall) {
    const auto law = std::make_shared<rule>(conway());
    for (const int side : {3, 63, 64, 65, 128})
        for (const int x : {0, 1, side / 2, side - 2, side - 1})
            for (const int y : {0, 1, side / 2, side - 2, side - 1}) {
                grid seed(side, side);
                seed[{x, y}] = 1;
                ledger accounts = ledger_of(seed);
                make_universe({law, {edges::shape::dead}, side, side}, cell_tree::from_grid(seed))
                    ->advance(1, accounts, pace::each_generation, {});
                EXPECT_EQ(accounts.touched_border.has_value(), x % (side - 1) == 0 || y % (side - 1) == 0)
                    << side << ": " << x << ", " << y;
            }
}

TEST(bounded_universe, stops_on_a_whole_generation_when_interrupted) {
    dice random(3);
    const grid seed = random.cells(200, 200, 2);
    const world where{std::make_shared<rule>(conway()), {edges::shape::torus}, 200, 200};
    const auto cells = make_universe(where, cell_tree::from_grid(seed));
    ledger accounts = ledger_of(seed);
    cells->advance(big{1} << 100, accounts, pace::each_generation, [&] {
        EXPECT_TRUE(cells->snapshot().population() == accounts.balance());
        return accounts.generation > 100;
    });
    EXPECT_TRUE(accounts.generation < 1000);
    grid expected = seed;
    ledger expected_accounts = ledger_of(seed);
    naive_advance(where, expected, expected_accounts, static_cast<int>(accounts.generation));
    EXPECT_EQ(accounts, expected_accounts);
}

} // namespace
} // namespace calclife::testing
