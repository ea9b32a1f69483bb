#include "analysis/census/census.hpp"
#include "analysis/census/identify.hpp"
#include "analysis/search/search.hpp"
#include "analysis/verdict/verdict.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/neighbours.hpp"
#include "engine/soup.hpp"
#include "engine/tree_builder.hpp"
#include "formats/library/library.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/known_results.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

namespace calclife::testing {
namespace {

constexpr std::string_view glider = "bo$2bo$3o!";
constexpr std::string_view r_pentomino = "b2o$2o$bo!";

std::shared_ptr<const rule_spec> shared_rule(std::string_view name) {
    return std::make_shared<rule_spec>(parse_rule(name));
}

universe_setup plane(std::string_view name = "Life") {
    return {shared_rule(name), {edge_spec::shape::infinite}};
}

cell_tree scene(std::initializer_list<std::pair<std::string_view, point>> parts) {
    std::vector<cell> all;
    for (const auto& [rle, corner] : parts)
        for (const cell& one : plain_rle_cells(rle, corner))
            all.push_back(one);
    return cell_tree::from_cells(all);
}

cell_tree from_rle(std::string_view rle) {
    return scene({{rle, {}}});
}

cell_tree named(std::string_view name) {
    return read_pattern(find_in_library(name)->rle).cells;
}

std::string verdict_of(const cell_tree& cells, const universe_setup& setup = plane(), big limit = 100'000) {
    const std::optional<verdict> found = find_verdict(setup, cells, limit, {});
    return found ? describe(describe_verdict(*found)) : "none";
}

std::string census_of(const cell_tree& cells, const universe_setup& setup = plane()) {
    std::string text;
    for (const census_row& row : take_census(setup, cells, 0, {}))
        text += to_string(row.count) + " " + row.apgcode + " p" + to_string(row.period) + ", ";
    return text;
}

TEST(verdict, methuselahs_have_their_known_lifespans) {
    for (const methuselah& known : methuselahs()) {
        SCOPED_TRACE(known.name);
        const std::optional<verdict> found = find_verdict(plane(), from_rle(known.rle), known.lifespan, {});
        ASSERT_TRUE(found);
        EXPECT_EQ(to_string(found->since), to_string(known.lifespan));
        EXPECT_EQ(to_string(found->population), to_string(known.population));
        EXPECT_FALSE(find_verdict(plane(), from_rle(known.rle), known.lifespan - 1, {}));
    }
}

TEST(verdict, names_each_kind_of_ending) {
    EXPECT_EQ(verdict_of({}), describe(say("verdict_extinct", 0)));
    EXPECT_EQ(verdict_of(from_rle("2o!")), describe(say("verdict_extinct", 1)));
    EXPECT_EQ(verdict_of(from_rle("o$bo$2bo!")), describe(say("verdict_extinct", 2)));
    EXPECT_EQ(verdict_of(from_rle("o$bo$2bo$3bo$4bo!")), describe(say("verdict_extinct", 3)));
    EXPECT_EQ(verdict_of(from_rle("2o$o!")), describe(say("verdict_still", 1)));
    EXPECT_EQ(verdict_of(from_rle("3o$bo!")), describe(say("verdict_oscillating", 2, 9)));
    EXPECT_EQ(find_verdict(plane(), from_rle(glider), 0, {}),
              (verdict{verdict::kind::moving, 0, 4, {1, 1}, 0, 5}));
    EXPECT_EQ(verdict_of(from_rle(r_pentomino)),
              describe(say("verdict_several_escape", say("verdict_oscillating", 2, 1103), 6)));
    EXPECT_EQ(verdict_of(scene({{glider, {9, 9}}, {"2o$2o!", {}}})),
              describe(say("verdict_one_escapes", say("verdict_still", 0))));
    EXPECT_EQ(verdict_of(scene({{glider, {9, 9}}, {"3o$o$bo!", {}}})),
              describe(say("verdict_flying_apart", 2, 0)));
    EXPECT_EQ(verdict_of(scene({{glider, {20, 20}}, {glider, {26, 20}}, {"10o!", {-40, -40}}})),
              describe(say("verdict_several_escape", say("verdict_oscillating", 15, 2), 2)));
    EXPECT_EQ(verdict_of(named("Gosper glider gun"), plane(), 2000), "none");
}

TEST(verdict, spells_speeds) {
    EXPECT_EQ(describe_speed({-1, 1}, 4), say("speed_diagonal", std::string("c/4")));
    EXPECT_EQ(describe_speed({0, -2}, 4), say("speed_orthogonal", std::string("c/2")));
    EXPECT_EQ(describe_speed({2, 0}, 5), say("speed_orthogonal", std::string("2c/5")));
    EXPECT_EQ(describe_speed({1, 0}, 1), say("speed_orthogonal", std::string("c")));
    EXPECT_EQ(describe_speed({1, -2}, 6), say("speed_oblique", std::string("(2,1)c/6")));
}

TEST(verdict, does_not_set_aside_a_spaceship_that_will_hit_something) {
    const auto since = [](const cell_tree& cells) {
        return find_verdict(plane(), cells, 100'000, {}).value().since;
    };
    EXPECT_TRUE(since(scene({{glider, {}}, {"2o$2o!", {3000, 3000}}})) > 11'900);
    EXPECT_TRUE(since(scene({{glider, {}}, {"2o$2o!", {3000, 3040}}})) == 0);
    EXPECT_TRUE(since(scene({{glider, {}}, {"3o$o$bo!", {3000, 3001}}})) > 5900);
    EXPECT_TRUE(since(scene({{glider, {}}, {"bo2bo$o$o3bo$4o!", {3000, 1000}}})) > 3900);
    EXPECT_EQ(verdict_of(scene({{glider, {}}, {"2o$2o!", {3000, 3000}}}), plane(), 100), "none");
}

TEST(verdict, sees_past_a_spaceship_to_an_oscillator_whose_population_repeats_four_times_a_period) {
    for (const auto& [seed, since] : {std::pair{28, 64}, {156, 130}}) {
        const auto found =
            find_verdict(plane("B3/S2-i34q"), cell_tree::from_grid(make_soup(16, 16, 0.5, seed)), 5000, {});
        ASSERT_TRUE(found) << seed;
        EXPECT_TRUE(found->period == 160 && found->since == since) << describe(describe_verdict(*found));
    }
}

TEST(verdict, a_glider_on_a_torus_comes_back) {
    const auto on_torus = [](int width, int height) {
        return verdict_of(from_rle(glider), {shared_rule("Life"), {edge_spec::shape::torus}, width, height},
                          0);
    };
    EXPECT_EQ(on_torus(8, 6), describe(say("verdict_oscillating", 96, 0)));
    EXPECT_EQ(on_torus(234, 226), describe(say("verdict_oscillating", 105'768, 0)));
}

/// Keeps every state, and stops at the first that comes back in the same phase.
std::optional<verdict> naive_verdict(const universe_setup& setup, grid cells, big start, int longest) {
    std::vector<grid> seen;
    for (ledger counters = ledger_of(cells, start); std::ssize(seen) < longest;
         naive_advance(setup, cells, counters, 1)) {
        for (std::int64_t then = std::ssize(seen) - setup.rule->period(); then >= 0;
             then -= setup.rule->period())
            if (seen[then] == cells) {
                const bool still =
                    std::count(seen.begin() + then, seen.end(), cells) == std::ssize(seen) - then;
                const auto what = !still                    ? verdict::kind::oscillating
                                  : counters.balance() == 0 ? verdict::kind::extinct
                                                            : verdict::kind::still;
                return verdict{what, start + then,      still ? 1 : std::ssize(seen) - then, {},
                               0,    counters.balance()};
            }
        seen.push_back(cells);
    }
    return std::nullopt;
}

std::optional<verdict> with_interruptions(const universe_setup& setup, const cell_tree& cells, big start,
                                          int generations) {
    verdict_finder finder(setup, cells, start);
    std::optional<verdict> found;
    for (big last = start; !found && last < start + generations; last += 37) {
        do
            found = finder.look(last, [] { return true; });
        while (!found && finder.reached() < last);
        EXPECT_TRUE(finder.reached() <= last);
    }
    return found;
}

TEST(verdict, agrees_with_a_list_of_all_states_for_random_rules) {
    int bounded = 0;
    int on_plane = 0;
    check_property(400, [&](generator& random) {
        const auto rule = std::make_shared<rule_spec>(
            random.chance(20) ? conway() : random.table_rule(random.between(2, 4)));
        const grid seed = random.cells(6, 5, rule->states);
        const big start = random.between(0, 5);
        const universe_setup small{rule, {static_cast<edge_spec::shape>(random.between(0, 2))}, 6, 5};
        if (const auto expected = naive_verdict(small, seed, start, 300)) {
            ++bounded;
            EXPECT_EQ(with_interruptions(small, cell_tree::from_grid(seed), start, 2000), expected);
        }
        // What never comes near the border of a board behaves as on the plane.
        const universe_setup roomy{rule, {}, 30, 30};
        const cell_tree centred = cell_tree::from_grid(seed, {12, 12});
        ledger counters{.generation = start};
        make_universe(roomy, centred)->advance(150, counters, pace::each_generation, {});
        if (rule->births_from_nothing() || counters.touched_border)
            return;
        if (const auto expected = naive_verdict(roomy, centred.read(roomy.area()), start, 150)) {
            ++on_plane;
            EXPECT_EQ(with_interruptions({rule, {edge_spec::shape::infinite}}, centred, start, 20'000),
                      expected);
        }
    });
    EXPECT_GT(bounded, 300);
    EXPECT_GT(on_plane, 100);
}

TEST(verdict, on_soups_predicts_the_far_future_and_survives_interruptions) {
    const universe_setup setup = plane();
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const cell_tree soup = cell_tree::from_grid(make_soup(16, 16, 0.5, seed));
        const verdict found = find_verdict(setup, soup, 100'000, {}).value();
        EXPECT_EQ(with_interruptions(setup, soup, 0, 100'000), found);
        const auto cells = make_universe(setup, soup);
        ledger counters{.placed = soup.population()};
        cells->advance(found.since, counters, pace::each_generation, {});
        EXPECT_TRUE(counters.balance() == found.population);
        EXPECT_TRUE(find_verdict(setup, cells->snapshot(), 0, {}));
        cells->advance(4 * found.period << 20, counters, pace::may_jump, {});
        EXPECT_TRUE(counters.balance() == found.population);
    }
}

TEST(verdict, gives_up_on_huge_and_exploding_patterns) {
    tree_builder builder;
    cell_tree::id node = builder.add(cell_tree::leaf{1, 1, 0, 0, 0, 0, 0, 0, 1, 1});
    for (int level = 4; level <= 40; ++level)
        node = builder.add(cell_tree::branch{{node, node, node, node}, level});
    verdict_finder huge(plane(), std::move(builder).finish(node, 40, {}), 0);
    EXPECT_TRUE(!huge.look(1000, {}) && huge.gave_up());
    verdict_finder exploding(plane("B2/S"), cell_tree::from_grid(make_soup(16, 16, 0.3, 1)), 0);
    EXPECT_TRUE(!exploding.look(big{1} << 100, {}) && exploding.gave_up());
}

TEST(identify, knows_the_classics) {
    const auto name = [](const cell_tree& cells) {
        return identify(shared_rule("Life"), cells, {}).description;
    };
    EXPECT_EQ(name({}), say("identify_empty"));
    EXPECT_EQ(name(from_rle("2o$2o!")), say("identify_still_life"));
    EXPECT_EQ(name(from_rle(glider)), say("identify_spaceship", describe_speed({1, 1}, 4), 4));
    EXPECT_EQ(name(named("lightweight spaceship")), say("identify_spaceship", describe_speed({1, 0}, 2), 4));
    EXPECT_EQ(name(named("pulsar")), say("identify_oscillator", 3, decimal_text(42.67, 2)));
    EXPECT_EQ(name(named("pentadecathlon")), say("identify_oscillator", 15, decimal_text(22.4, 2)));
    EXPECT_EQ(name(named("Gosper glider gun")), say("identify_gun", 30));
    EXPECT_EQ(name(from_rle("2o$o!")), say("identify_becomes", say("verdict_still", 1)));
    EXPECT_EQ(identify(shared_rule("Ulam"), from_rle("o!"), {}).description, say("identify_unknown"));
}

TEST(census, counts_what_the_r_pentomino_leaves) {
    EXPECT_EQ(
        census_of(from_rle(r_pentomino)),
        "8 xs4_33 p1, 6 xq4_153 p4, 4 xp2_7 p2, 4 xs6_696 p1, 1 xs5_253 p1, 1 xs6_356 p1, 1 xs7_2596 p1, ");
    const census_row first = take_census(plane(), from_rle(r_pentomino), 0, {}).front();
    EXPECT_EQ(language_pack("fr").translate(first.name), "bloc");
}

TEST(census, parts_neighbours_only_if_they_do_not_need_each_other) {
    EXPECT_EQ(census_of(from_rle("3o$bo!")), "4 xp2_7 p2, ");
    EXPECT_EQ(census_of(from_rle("2ob2o$2ob2o!")), "2 xs4_33 p1, ");
    EXPECT_EQ(census_of(from_rle("2o$o2bo$2b2o!")), "1 xs6_39c p1, ");
    EXPECT_EQ(census_of(from_rle("2o$2o2$4o$o2bo!")), "1 xs10_32qr p1, ");
    EXPECT_EQ(census_of({}), "");
}

TEST(census, gives_each_object_of_the_library_its_own_code) {
    for (const library_entry& entry : library()) {
        if (entry.apgcode.empty())
            continue;
        EXPECT_EQ(census_of(entry.to_pattern().cells),
                  "1 " + entry.apgcode + " p" + to_string(std::max(entry.period, 1)) + ", ")
            << entry.name.in({});
    }
}

TEST(census, sees_across_joined_edges) {
    const universe_setup torus{shared_rule("Life"), {edge_spec::shape::torus}, 20, 20};
    EXPECT_EQ(census_of(from_rle("o18bo19$o18bo!"), torus), "1 xs4_33 p1, ");
    EXPECT_EQ(census_of(from_rle(glider), torus), "1 xq4_153 p4, ");
    EXPECT_EQ(census_of(from_rle("2o$2o!"), {shared_rule("Life"), {}, 20, 20}), "1 xs4_33 p1, ");
    EXPECT_EQ(census_of(from_rle("20o!"), {shared_rule("B/S2"), {edge_spec::shape::torus}, 20, 20}),
              "1 zz_EDGE p1, ");
}

TEST(census, refuses_what_does_not_settle) {
    EXPECT_EQ(refusal_of([] {
                  census_of(scene({{glider, {}}, {"2o$2o!", {900'000, 900'000}}}));
              }),
              "census_unsettled");
    EXPECT_EQ(refusal_of([] { census_of(from_rle("o!"), plane("Ulam")); }), "census_too_large");
    EXPECT_EQ(refusal_of([] { take_census(plane(), named("acorn"), 0, [] { return true; }); }),
              "census_interrupted");
}

TEST(search, ranks_the_same_verdicts_on_any_number_of_threads) {
    search_plan plan{shared_rule("Life"), 12, 9, 0.4, -20, 80, 600, 1};
    const std::vector<search_result> ranked = search(plan, {});
    ASSERT_EQ(ranked.size(), 80U);
    EXPECT_TRUE(!ranked.front().lifespan && ranked.back().lifespan);
    big longer = 601;
    for (const search_result& row : ranked) {
        const cell_tree soup = cell_tree::from_grid(make_soup(12, 9, 0.4, row.seed));
        const std::optional<verdict> found = find_verdict(plane(), soup, 600, {});
        EXPECT_TRUE(found ? row.lifespan == found->since : !row.lifespan);
        EXPECT_TRUE(row.lifespan.value_or(601) <= longer);
        longer = row.lifespan.value_or(601);
        ledger counters{.placed = soup.population()};
        make_universe(plane(), soup)->advance(row.lifespan.value_or(600), counters, pace::may_jump, {});
        EXPECT_TRUE(row.population == counters.balance());
    }
    plan.threads = 3;
    EXPECT_TRUE(search(plan, {}) == ranked);

    const std::vector<sweep_row> rows = sweep(plan, {0, 0.4}, {});
    const auto settled =
        std::find_if(ranked.begin(), ranked.end(), [](const search_result& row) { return row.lifespan; });
    double sum = 0;
    std::for_each(settled, ranked.end(),
                  [&](const search_result& row) { sum += static_cast<double>(*row.lifespan); });
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_TRUE(rows[0].mean_lifespan == 0 && rows[0].longest == 0 && rows[0].unsettled == 0);
    EXPECT_TRUE(rows[1].longest == settled->lifespan && rows[1].unsettled == settled - ranked.begin());
    EXPECT_DOUBLE_EQ(rows[1].mean_lifespan, sum / static_cast<double>(ranked.end() - settled));
}

TEST(search, can_be_cancelled_and_refuses_bad_plans) {
    const std::thread::id caller = std::this_thread::get_id();
    const auto rows = search({.rule = shared_rule("Life"), .tries = max_search_tries}, [&](int done) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        return done >= 10;
    });
    EXPECT_TRUE(rows.size() >= 10 && rows.size() < max_search_tries);
    EXPECT_EQ(refusal_of([] { search({.rule = shared_rule("Life"), .width = 0}, {}); }), "search_bad_size");
    EXPECT_EQ(refusal_of([] { search({.rule = shared_rule("Life"), .density = 2}, {}); }), "bad_density");
    EXPECT_EQ(refusal_of([] { search({.rule = shared_rule("Life"), .tries = 0}, {}); }), "search_bad_tries");
    EXPECT_EQ(refusal_of([] { search({.rule = shared_rule("B0/S")}, {}); }), "plane_births_from_nothing");
}

TEST(neighbours, are_counted_in_the_rule_s_own_neighbourhood) {
    const auto counts = [](std::string_view name, std::string_view rows,
                           edge_spec::shape form = edge_spec::shape::dead) {
        const grid cells = picture(rows);
        std::string digits;
        for (const int count : neighbour_counts(shared_rule(name)->at(0), {form}, cells))
            digits += to_string(count);
        return digits;
    };
    EXPECT_EQ(counts("Life", "ooo/.../..."), "121232000");
    EXPECT_EQ(counts("Life", "ooo/.../...", edge_spec::shape::torus), "222333333");
    EXPECT_EQ(counts("Life", "ooo/.../...", edge_spec::shape::infinite), "121232000");
    EXPECT_EQ(counts("Ulam", ".../.o./..."), "010101010");
    EXPECT_EQ(counts("B2/S34H", ".../.o./..."), "110101011");
    EXPECT_EQ(counts("B2-a/S12", ".../.o./..."), "111101111");
    EXPECT_EQ(counts("Revisited", "134/.../..."), "121232000");
    EXPECT_EQ(counts("B2/S/C3", "12./.../..."), "010110000");
    EXPECT_EQ(counts("R2,C0,M0,S2..3,B3..3,NN", "o.../..../...."), "011011001000");
    EXPECT_EQ(counts("R2,C0,M1,S2..3,B3..3,NM", "o.../..../...."), "111011101110");
}

} // namespace
} // namespace calclife::testing
