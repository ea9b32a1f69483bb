#include "analysis/search/experiment.hpp"
#include "analysis/teaching/explain.hpp"
#include "analysis/teaching/fates.hpp"
#include "analysis/verdict/verdict.hpp"
#include "core/text.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/soup.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/rule_export.hpp"
#include "formats/rules/rule_file.hpp"
#include "support/checks.hpp"
#include "support/instruction_sets.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace calclife::testing {

namespace {

using ::testing::HasSubstr;
using shape = edge_spec::shape;

/// Rows end with `/`, and their cells with `|`.
value_rows typed_rows(std::string_view lines) {
    value_rows rows;
    for (const std::string_view line : text::split(lines, '/')) {
        rows.emplace_back();
        for (const std::string_view field : text::split(line, '|'))
            rows.back().emplace_back(std::string(field));
    }
    return rows;
}

std::shared_ptr<const rule_spec> typed_rule(std::string_view lines) {
    return std::make_shared<rule_spec>(parse_rule_table(typed_rows(lines), "T"));
}

grid after(const universe_setup& setup, const grid& start, int generations, ledger& counters) {
    counters = ledger_of(start);
    const auto cells = make_universe(setup, cell_tree::from_grid(start));
    cells->advance(generations, counters, pace::may_jump, {});
    return cells->read(setup.area());
}

universe_setup any_bounded_setup(generator& random, rule_spec rule) {
    universe_setup setup{std::make_shared<rule_spec>(std::move(rule)),
                         {static_cast<shape>(random.between(0, 4))},
                         random.between(1, 40),
                         random.chance(20) ? 1 : random.between(1, 20)};
    if (setup.edges.form == shape::sphere)
        setup.width = setup.height;
    setup.edges.twisted_sides = setup.edges.form == shape::klein && random.chance(50);
    if (setup.edges.form == shape::torus)
        (random.chance(50) ? setup.edges.shift_x : setup.edges.shift_y) = random.between(-1, 1);
    return setup;
}

TEST(moves, the_kernels_agree_with_the_naive_stepper) {
    check_property(250, [](generator& random) {
        const int states = random.between(2, 5);
        const universe_setup setup = any_bounded_setup(random, random.moving_rule(states, true, false));
        const grid start = random.cells(setup.width, setup.height, states, random.chance(10) ? 100 : 50);
        grid expected = start;
        ledger judged = ledger_of(start);
        naive_advance(setup, expected, judged, 5);
        for (const instruction_set* isa : instruction_sets_to_test()) {
            const auto cells = make_universe(setup, cell_tree::from_grid(start), *isa);
            ledger counters = ledger_of(start);
            cells->advance(5, counters, pace::may_jump, {});
            counters.touched_border.reset();
            EXPECT_EQ(cells->read(setup.area()), expected);
            EXPECT_EQ(counters, judged);
            EXPECT_TRUE(counters.balance() == total(expected.counts()));
        }
    });
}

TEST(moves, swaps_and_jumps_keep_the_count_of_every_state_on_every_kind_of_edge) {
    check_property(250, [](generator& random) {
        const bool endless = random.chance(25);
        universe_setup setup = any_bounded_setup(random, random.moving_rule(4, !endless, true));
        if (endless)
            setup.edges =
                random.chance(40)
                    ? edge_spec{shape::infinite}
                    : edge_spec{.form = random.chance(50) ? shape::torus : shape::dead, .endless_x = true};
        const cell_tree start = cell_tree::from_grid(random.cells(setup.width, setup.height, 4));
        const auto cells = make_universe(setup, start);
        ledger counters;
        cells->advance(14, counters, pace::may_jump, {});
        EXPECT_TRUE(cells->snapshot().counts() == start.counts());
        EXPECT_TRUE(counters.births == 0 && counters.deaths == 0);
    });
}

TEST(moves, the_plane_and_preview_agree_with_a_universe_whose_edges_are_out_of_reach) {
    check_property(25, [](generator& random) {
        const auto rule = std::make_shared<rule_spec>(random.moving_rule(3, false, false));
        const universe_setup plane{rule, {shape::infinite}, 8, 8};
        if (rule->births_from_nothing()) {
            EXPECT_EQ(refusal_of([&] { check_setup(plane); }), "plane_births_from_nothing");
            return;
        }
        const cell_tree start = cell_tree::from_grid(random.cells(8, 8, 3));
        const rect wide{-36, -36, 80, 80};
        grid expected = start.read(wide);
        ledger judged;
        ledger counters;
        const auto cells = make_universe(plane, start);
        for (int generation = 0; generation < 14; ++generation) {
            const grid foreseen = next_cells(plane, cells->snapshot(), plane.area(), generation);
            cells->advance(1, counters, pace::may_jump, {});
            EXPECT_EQ(cells->read(plane.area()), foreseen);
        }
        naive_advance({rule, {}, wide.width, wide.height, wide.corner()}, expected, judged, 14);
        EXPECT_EQ(cells->read(wide), expected);
        EXPECT_EQ(counters, judged);
    });
}

TEST(moves, a_meal_is_one_death_and_a_litter_one_birth) {
    const auto rule = typed_rule("From|Counting|To|Target/fox|rabbit|empty|fox/doe|empty|same|rabbit/"
                                 "rabbit||doe|/State|Name/0|empty/1|rabbit/2|fox/3|doe");
    ledger counters;
    EXPECT_EQ(after({rule, {}, 2, 1}, picture("21"), 1, counters), picture(".2"));
    EXPECT_TRUE(counters.births == 0 && counters.deaths == 1 && counters.moves == 1);
    EXPECT_EQ(after({rule, {}, 2, 1}, picture("3."), 1, counters), picture("31"));
    EXPECT_TRUE(counters.births == 1 && counters.deaths == 0 && counters.moves == 0);
}

TEST(moves, a_row_with_no_partner_gives_way_to_an_earlier_one) {
    const auto sand =
        typed_rule("De|Voisinage|En comptant|Vers/1|sud-ouest et sud-est|0|échange/1|Sud|0|echange");
    ledger counters;
    EXPECT_EQ(after({sand, {}, 2, 3}, picture("o./o./.."), 9, counters), picture("../../oo"));
    EXPECT_EQ(after({typed_rule("From|To/1|2/1|jump"), {}, 2, 1}, picture("oo"), 1, counters), picture("22"));
}

double flow_of(std::string_view chance, double density) {
    const universe_setup ring{
        typed_rule("From|Neighbourhood|Counting|To|Chance/1|east|0|swap|" + std::string(chance)),
        {shape::torus},
        500,
        1};
    ledger early;
    ledger late;
    const grid start = make_mixture(ring.width, 1, {{1, density}}, {}, 1);
    after(ring, start, 500, early);
    after(ring, start, 1000, late);
    return static_cast<double>(late.moves - early.moves) / 500 / 500;
}

TEST(moves, traffic_has_the_flows_that_theory_gives) {
    for (const double density : {0.2, 0.5, 0.7}) {
        EXPECT_NEAR(flow_of("", density), std::min(density, 1 - density), 0.001);
        EXPECT_NEAR(flow_of("75%", density), (1 - std::sqrt(1 - 3 * density * (1 - density))) / 2, 0.01);
    }
}

TEST(moves, a_diffusing_blob_does_not_drift) {
    const universe_setup setup{typed_rule("From|Counting|To/1|0|swap"), {shape::infinite}};
    const auto cells = make_universe(setup, cell_tree::from_grid(make_soup(61, 61, 1, 1), {-30, -30}));
    ledger counters;
    cells->advance(300, counters, pace::may_jump, {});
    point sum;
    for (const cell& one : cells->snapshot().cells())
        sum = sum + one.at;
    // Each move is a step of at most one cell, so without a bias the sum is within a few times their square
    // root.
    const double allowed = 3 * std::sqrt(static_cast<double>(counters.moves));
    EXPECT_GT(cells->snapshot().bounds().width, 100);
    EXPECT_LT(std::abs(sum.x), allowed);
    EXPECT_LT(std::abs(sum.y), allowed);
}

TEST(moves, two_cells_that_want_one_place_win_it_equally_often) {
    const universe_setup setup{typed_rule("From|Counting|To/1 2|0|swap"), {}, 3, 1};
    int from_the_west = 0;
    for (int generation = 0; generation < 1000; ++generation)
        from_the_west += static_cast<int>(next_cells(setup, cell_tree::from_grid(picture("1.2")),
                                                     setup.area(), generation) == picture(".12"));
    EXPECT_NEAR(from_the_west, 500, 50);
}

TEST(moves, schellings_town_keeps_its_people_and_comes_to_rest) {
    const universe_setup town{
        typed_rule("From|Counting|Count|To/1|1|<30%|jump/2|2|< 30 %|jump"), {shape::torus}, 40, 30};
    const grid start = make_mixture(40, 30, {{1, 0.44}, {2, 0.46}}, {}, 1);
    const std::optional<verdict> found = verdict_finder(town, cell_tree::from_grid(start), 0).look(500, {});
    ASSERT_TRUE(found && found->what == verdict::kind::still && found->since > 3);
    ledger counters;
    EXPECT_TRUE(after(town, start, static_cast<int>(found->since), counters).counts() == start.counts());
    EXPECT_TRUE(counters.last_moves > 0 && start.counts()[1] == 528 && start.counts()[2] == 552);
    after(town, start, static_cast<int>(found->since) + 1, counters);
    EXPECT_TRUE(counters.last_moves == 0);
}

TEST(moves, what_cannot_work_is_refused_with_the_reason) {
    const auto rule = typed_rule("From|To/1|jump");
    EXPECT_EQ(refusal_of([&] { check_setup({rule, {shape::infinite}}); }), "jump_needs_edges");
    EXPECT_EQ(refusal_of([&] { write_rule_file(*rule, "T"); }), "export_has_moves");
    EXPECT_EQ(refusal_of([&] { check_repeats(*rule); }), "no_verdict_with_moves");
    for (const auto& [lines, id] : std::map<std::string, std::string>{
             {"From|To|Target/1|swap|1", "table_target_with_move"},
             {"From|To|Target/1|0|fox", "table_bad_target"},
             {"From|Count|To/1|<130%|0", "table_bad_share"},
             {"From|Counting|Count|To/1|0|<30%|0", "table_share_of_dead"},
             {"From|Neighbourhood|To/1|up north|0", "table_bad_neighbourhood"},
             {"From|Neighbourhood|To/1|nord, nord ouest|0", "table_one_direction_or_two"},
             {"From|Neighbourhood|To/1|north, west|0", ""},
             {"From|Neighbourhood|To/1|south and east|0", ""},
             {"From|Voisins|To/1|nord|0", "table_missing_column"},
             {"From|Where|To/1|north|0", "table_missing_column"},
             {"From|Count/1|2", "table_missing_column"}})
        EXPECT_EQ(refusal_of([&, &typed = lines] { typed_rule(typed); }), id) << lines;
    EXPECT_FALSE(typed_rule("From|To|Target/1|0|a note of mine")->has_moves());
}

TEST(moves, a_table_is_written_as_it_was_read) {
    const auto rule = typed_rule("From|Neighbourhood|Counting|Count|To|Target/1|W, "
                                 "north-west|2|>33,3%|0|1/2|||20..60%|jump|/2|se|0||swap|/1|||<=5%|same|");
    for (const language_pack& language : language_pack::all())
        EXPECT_TRUE(parse_rule_table(write_rule_table(*rule, language), "T") == *rule);
}

TEST(directions, work_on_the_plane_and_in_a_rule_file) {
    const auto rule = typed_rule("From|Neighbourhood|Count|To/any|||0/any|west|1|2/any|west north|>=50%|2");
    const auto wind = typed_rule("From|Neighbourhood|Count|To/any|||0/any|west|1|1");
    const auto found = find_verdict({wind, {shape::infinite}}, cell_tree::from_grid(picture("o")), 100, {});
    EXPECT_TRUE(found && found->shift == (point{1, 0}));
    generator random(1);
    const grid start = random.cells(20, 20, 3, 20);
    ledger counters;
    EXPECT_EQ(after({std::make_shared<rule_spec>(parse_rule_file(write_rule_file(*rule, "T"))), {}, 20, 20},
                    start, 3, counters),
              after({rule, {}, 20, 20}, start, 3, counters));
}

TEST(moves, explain_cell_and_preview_tell_where_a_cell_goes) {
    const universe_setup road{typed_rule("From|Neighbourhood|Counting|To/1|east|0|swap"), {}, 4, 1};
    const cell_tree cars = cell_tree::from_grid(picture("oo.o"));
    const auto words = [&](int x) {
        return language_pack().translate(explain_cell(road, cars, {x, 0}, 0, true));
    };
    EXPECT_THAT(words(1), HasSubstr("moves to its east neighbour"));
    EXPECT_THAT(words(2), HasSubstr("its west neighbour"));
    EXPECT_THAT(words(2), HasSubstr("This cell is dead. No row of the rule table starts from"));
    EXPECT_THAT(words(3), HasSubstr("No row"));
    const grid fates = fates_in(road, cars, road.area(), 0);
    EXPECT_THAT(fates.cells(), ::testing::ElementsAre(0, static_cast<int>(fate::goes) + 5,
                                                      static_cast<int>(fate::arrives), 0));
}

TEST(shares, give_exact_counts_and_at_least_one_cell) {
    const state_counts counts = make_mixture(60, 40, {{0, 0.8999}, {1, 0.0001}, {2, 0.1}}, {}, 5).counts();
    EXPECT_TRUE(counts[1] == 1 && counts[2] == 240);
    EXPECT_TRUE(make_mixture(10, 10, {{1, 0.1}, {2, 0.3}}, 0.8, 1).counts()[2] == 60);
    EXPECT_EQ(refusal_of([] { make_mixture(9, 9, {{1, 0.7}, {2, 0.7}}, {}, 1); }), "shares_do_not_add_up");
}

TEST(shares, an_experiment_follows_them_and_finds_the_peaks) {
    const auto rule = typed_rule("From|To/ill|cured/State|Name|Share/0|healthy|/1|ill|25%/2|cured|");
    const experiment_plan plan{.setup = {rule, {}, 10, 10}, .follows_shares = true, .generations = 5};
    const experiment_run run = run_once(plan, {0, rule}, 1, {}).value();
    EXPECT_TRUE(run.counts == (std::vector<big>{75, 0, 25}));
    EXPECT_TRUE(run.peaks == (std::vector<experiment_run::peak>{{75, 0}, {25, 0}, {25, 1}}));
}

} // namespace

} // namespace calclife::testing
