// Ranges of rules, objects in their soups, and explored rules.

#include "analysis/census/identify.hpp"
#include "analysis/census/sighting.hpp"
#include "analysis/search/rule_explorer.hpp"
#include "analysis/search/search.hpp"
#include "engine/editing/tree_edits.hpp"
#include "engine/factory/make_universe.hpp"
#include "formats/library/library.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

std::shared_ptr<const rule_spec> rule_called(const std::string& name) {
    return std::make_shared<rule_spec>(parse_rule(name));
}

cell_tree run_on_plane(const std::string& rule, const cell_tree& cells, big generations) {
    const auto plane = make_universe({rule_called(rule), {edge_spec::shape::infinite}}, cells);
    ledger counters{.placed = cells.population()};
    plane->advance(generations, counters, pace::each_generation, {});
    return plane->snapshot();
}

TEST(rule_range, of_the_glider_is_the_known_one) {
    const rule_ranges found =
        rule_ranges_of(rule_called("Life"), pattern_named_or_written("glider").cells, 4, {});
    EXPECT_EQ(found.counting.value().lowest, "B3/S23");
    EXPECT_EQ(found.counting.value().highest, "B3678/S0235678");
    EXPECT_EQ(found.isotropic.value().lowest, "B3aijn/S2ae3jnr");
}

TEST(rule_range, has_ends_in_which_the_pattern_does_the_same) {
    for (const char* name :
         {"block", "pulsar", "lightweight spaceship", "Gosper glider gun", "3o$obo$obo!"}) {
        const cell_tree cells = pattern_named_or_written(name).cells;
        const rule_ranges found = rule_ranges_of(
            rule_called("Life"), cells,
            static_cast<std::int64_t>(identify(rule_called("Life"), cells, {}).known_after), {});
        for (const rule_range& range : {found.counting.value(), found.isotropic.value()})
            for (const std::string& rule : {range.lowest, range.highest})
                EXPECT_EQ(run_on_plane(rule, cells, 500).cells(), run_on_plane("Life", cells, 500).cells())
                    << name << rule;
    }
}

TEST(sighting, is_of_each_object_of_a_census_in_its_soup) {
    const search_plan plan{.rule = rule_called("Life"), .tries = 6};
    const soup_census counted = census_of_soups(plan, {});
    ASSERT_GT(counted.rows.size(), 5U);
    for (const auto& [object, seed] : counted.rows) {
        const cell_tree soup = cell_tree::from_grid(plan.soup(seed));
        const sighting seen =
            find_in_soup(plan.rule, soup, decode_apgcode(object.apgcode, *plan.rule), {}).value();
        const cell_tree there = cells_inside(run_on_plane("Life", soup, seen.generation), seen.area);
        EXPECT_EQ(name_object(plan.rule, there.cells(), 30, {}).apgcode, object.apgcode);
    }
    EXPECT_FALSE(find_in_soup(plan.rule, pattern_named_or_written("block").cells,
                              pattern_named_or_written("glider").cells, {}));
}

TEST(explored_rules, differ_repeat_on_any_threads_and_have_the_spaceships_that_they_claim) {
    exploration_plan plan{.base = rule_called("Life"), .tries = 12, .soups = 2, .threads = 1};
    const std::vector<explored_rule> found = explore_rules(plan, {});
    plan.threads = 2;
    const std::vector<explored_rule> again = explore_rules(plan, {});
    std::set<std::string> names{"B3/S23"};
    for (std::size_t i = 0; i < found.size(); ++i) {
        names.insert(found[i].name);
        EXPECT_EQ(std::tie(found[i].name, found[i].lifespan, found[i].spaceships),
                  std::tie(again.at(i).name, again[i].lifespan, again[i].spaceships));
    }
    EXPECT_EQ(names.size(), 13U);
    ASSERT_FALSE(found[0].spaceships.empty());
    const auto left = take_census({rule_called(found[0].name), {edge_spec::shape::infinite}},
                                  cell_tree::from_grid(found[0].soup), 0, {});
    EXPECT_TRUE(
        std::ranges::any_of(left, [](const census_row& row) { return row.apgcode.starts_with("xq"); }));
    EXPECT_EQ(refusal_of([] { explore_rules({.base = rule_called("WireWorld")}, {}); }), "explore_bad_base");
}

} // namespace
} // namespace calclife::testing
