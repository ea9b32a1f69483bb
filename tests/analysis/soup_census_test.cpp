#include <map>

#include "analysis/census/identify.hpp"
#include "analysis/search/search.hpp"
#include "analysis/verdict/cycle_finder.hpp"
#include "core/language.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/known_results.hpp"
#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

using object_counts = std::map<std::string, std::int64_t>;

object_counts counts_in(const soup_census& census) {
    object_counts counts;
    for (const soup_census::row& row : census.rows)
        counts[row.object.apgcode] = row.object.count;
    return counts;
}

TEST(soup_census, gives_the_known_counts_for_three_thousand_soups) {
    object_counts counts = counts_in(
        census_of_soups({.rule = std::make_shared<rule_spec>(parse_rule("Life")), .tries = 3000}, {}));
    std::int64_t all = 0;
    for (const auto& [code, count] : counts)
        all += count;
    EXPECT_EQ(all, 65'156);
    for (const auto& [code, count] : object_counts{
             {"xs4_33", 20'133}, {"xp2_7", 18'457}, {"xs6_696", 10'728}, {"xq4_153", 5813}, {"xq4_6frc", 9}})
        EXPECT_EQ(counts[code], count) << code;
}

TEST(soup_census, is_the_sum_of_single_censuses_on_any_number_of_threads) {
    for (const auto& [rule, kind] :
         {std::pair{"Life", symmetry::none}, {"Life", symmetry::full}, {"B36/S125", symmetry::half_turn}}) {
        search_plan plan{
            .rule = std::make_shared<rule_spec>(parse_rule(rule)), .tries = 60, .threads = 1, .kind = kind};
        object_counts expected;
        object_counts first_seeds;
        for (int seed = 1; seed <= plan.tries; ++seed)
            for (const census_row& row : take_census({plan.rule, {edge_spec::shape::infinite}},
                                                     cell_tree::from_grid(plan.soup(seed)), 0, {})) {
                expected[row.apgcode] += row.count;
                first_seeds.emplace(row.apgcode, seed);
            }
        for (const int threads : {1, 3}) {
            plan.threads = threads;
            const soup_census census = census_of_soups(plan, {});
            EXPECT_EQ(counts_in(census), expected) << rule;
            for (const soup_census::row& row : census.rows)
                EXPECT_EQ(row.seed, first_seeds[row.object.apgcode]);
        }
    }
}

search_plan soups_of(std::string_view rule, std::int64_t first_seed, int tries) {
    return {.rule = std::make_shared<rule_spec>(parse_rule(rule)), .first_seed = first_seed, .tries = tries};
}

/// When the pattern settles, or why it was not followed so far.
std::string outcome_of(std::string_view rule, const cell_tree& cells) {
    const auto finder = make_cycle_finder(
        {std::make_shared<rule_spec>(parse_rule(rule)), {edge_spec::shape::infinite}}, cells, 0);
    if (finder->settles_within(100'000, {}))
        return to_string(finder->found()->since);
    return finder->growing() ? "growing" : "unsettled";
}

std::string outcome_of(std::string_view rule, std::int64_t seed) {
    return outcome_of(rule, cell_tree::from_grid(soups_of(rule, seed, 1).soup(seed)));
}

constexpr std::string_view gosper_gun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

TEST(growth, is_seen_in_guns_switch_engines_replicators_and_explosions) {
    EXPECT_EQ(outcome_of("Life", read_pattern(gosper_gun).cells), "growing");
    EXPECT_EQ(outcome_of("Life", read_pattern("6bo$4bob2o$4bobo$4bo$2bo$obo!").cells), "growing");
    EXPECT_EQ(outcome_of("HighLife", read_pattern("2b3o$bo2bo$o3bo$o2bo$3o!").cells), "growing");
    for (const char* rule : {"Seeds", "B1357/S1357", "B2/S/C3", "B3/S12345"})
        EXPECT_EQ(outcome_of(rule, 4), "growing") << rule;
}

TEST(growth, is_not_seen_in_what_settles_late) {
    // Lidka, a methuselah.
    EXPECT_EQ(outcome_of("Life", read_pattern("bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!").cells), "29055");
    // Crystals that fill an area as fast as an explosion does, and stop at 118,788 and 32,989 cells.
    EXPECT_EQ(outcome_of("B345/S14567", 11), "1297");
    EXPECT_EQ(outcome_of("B36/S235678", 24), "2151");
    // This one stops only at half a million cells, which is too many to follow.
    EXPECT_EQ(outcome_of("B345/S14567", 78), "unsettled");
}

TEST(growth, is_not_seen_in_a_gun_whose_gliders_are_on_their_way_to_an_eater) {
    std::vector<cell> cells = plain_rle_cells(gosper_gun, {});
    for (const cell& one : plain_rle_cells("2o$obo$2bo$2b2o!", {4414, 4400}))
        cells.push_back(one);
    const auto finder = make_cycle_finder({soups_of("Life", 1, 1).rule, {edge_spec::shape::infinite}},
                                          cell_tree::from_cells(cells), 0);
    ASSERT_TRUE(finder->settles_within(100'000, {}));
    EXPECT_TRUE(finder->found()->period == 30 && finder->found()->since > 17'000);
}

TEST(growth, is_listed_by_a_census_and_ranked_first_by_a_search_on_any_number_of_threads) {
    // In the first of these soups the replicators run into ash, and in the second they are alone.
    const std::vector<std::int64_t> growing{598, 619};
    search_plan plan = soups_of("HighLife", 590, 40);
    for (const int threads : {1, 3}) {
        plan.threads = threads;
        const soup_census census = census_of_soups(plan, {});
        EXPECT_EQ(census.growing_seeds, growing);
        EXPECT_TRUE(census.soups == 40 && census.growing == 2 && census.unsettled == 0);
    }
    const std::vector<search_result> ranked = search(plan, {});
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        EXPECT_EQ(ranked[i].growing, i < growing.size());
        EXPECT_TRUE(i < growing.size() ? ranked[i].seed == growing[i] : ranked[i].lifespan.has_value());
    }
}

TEST(identify, knows_puffers_rakes_and_heat) {
    const auto identified = [](std::string_view rle) {
        return language_pack().translate(
            identify(std::make_shared<rule_spec>(parse_rule("Life")), read_pattern(rle).cells, {})
                .description);
    };
    EXPECT_EQ(identified("3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!"),
              "puffer, c/2 orthogonal, period 140");
    EXPECT_EQ(identified("11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$"
                         "8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"),
              "rake, c/2 orthogonal, period 20");
    EXPECT_EQ(identified("3o!"), "oscillator, period 2, heat 4");
}

} // namespace
} // namespace calclife::testing
