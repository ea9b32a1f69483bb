#include <map>

#include "analysis/census/identify.hpp"
#include "analysis/search/search.hpp"
#include "core/language.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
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
