#include "analysis/soup_stepper/strip_field.hpp"
#include "analysis/stepper/cell_list.hpp"
#include "engine/plane/plane.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/instruction_sets.hpp"
#include "support/known_results.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

/// A strip field, and the same cells under the naive stepper.
class judged_field {
public:
    judged_field(const instruction_set& isa, const std::vector<cell>& cells, const rule_spec& rule = conway())
        : tried(bit_kernel(rule.at(0)), isa), rule_(rule), expected_(cells) {
        EXPECT_TRUE(tried.assign(cells));
    }

    void write(const cell& edit) {
        expected_.push_back(edit);
        expected_ = cell_tree::from_cells(expected_).cells();
        sort_cells(expected_);
        EXPECT_TRUE(tried.write({&edit, 1}));
    }

    bool step() {
        const std::int64_t before = std::ssize(expected_);
        if (!tried.step())
            return false;
        ledger counters;
        naive_advance(rule_, expected_, counters, 1);
        EXPECT_EQ(tried.population(1), before);
        EXPECT_EQ(tried.population(), std::ssize(expected_));
        return true;
    }

    void expect_same_cells() const { EXPECT_TRUE(tried.live_cells() == expected_); }

    void expect_tight_extents() {
        const cell_tree all = cell_tree::from_cells(expected_);
        big found = 0;
        for (const rect& box : tried.extents()) {
            const grid part = all.read(box);
            EXPECT_EQ(tried.read(box), part);
            EXPECT_EQ(cell_tree::from_grid(part, box.corner()).bounds(), box);
            found += total(part.counts());
        }
        EXPECT_EQ(found, all.population());
    }

    strip_field tried;

private:
    rule_spec rule_;
    cell_list expected_;
};

TEST(strip_field, runs_edited_and_restored_soups_as_the_naive_stepper_does) {
    for (const instruction_set* isa : instruction_sets_to_test())
        check_property(8, [&](generator& random) {
            SCOPED_TRACE(isa->name);
            const point corner{random.between(-999, 999), random.between(-999, 999)};
            judged_field both(
                *isa, cell_tree::from_grid(random.cells(random.between(10, 110), 40, 2), corner).cells());
            for (int pair = random.between(60, 120); pair > 0; --pair) {
                for (int half = 0; half < 2; ++half) {
                    ASSERT_TRUE(both.step());
                    both.expect_same_cells();
                }
                if (random.chance(30))
                    both.expect_tight_extents();
                if (random.chance(10))
                    both.tried.assign(both.tried.save());
                if (random.chance(30))
                    both.write({corner + point{random.between(0, 60), random.between(0, 40)},
                                static_cast<state>(random.between(0, 1))});
            }
        });
}

TEST(strip_field, runs_any_rule_that_only_counts) {
    for (const instruction_set* isa : instruction_sets_to_test())
        check_property(12, [&](generator& random) {
            std::string name = "B";
            for (const char part : std::string_view("12345678/012345678"))
                if (part == '/')
                    name += "/S";
                else if (random.chance(40))
                    name += part;
            SCOPED_TRACE(name + " on " + isa->name);
            judged_field both(*isa, live_cells_of(random.cells(30, 12, 2, random.between(20, 90))),
                              parse_rule(name));
            for (int generation = 1; generation <= 16; ++generation) {
                ASSERT_TRUE(both.step());
                both.expect_same_cells();
                if (generation % 4 == 0)
                    both.expect_tight_extents();
            }
        });
}

TEST(strip_field, stops_whole_at_each_side_of_its_border) {
    for (const instruction_set* isa : instruction_sets_to_test())
        for (const char* ship :
             {"bo2bo$o$o3bo$4o!", "o2bo$4bo$o3bo$b4o!", "3o$o2bo$o$o$bobo!", "bobo$o$o$o2bo$3o!"}) {
            SCOPED_TRACE(ship);
            judged_field both(*isa, plain_rle_cells(ship, {}));
            int steps = 0;
            while (steps < 1000 && both.step())
                ++steps;
            EXPECT_GT(steps, 400);
            EXPECT_LT(steps, 1000);
            both.expect_same_cells();
        }
}

TEST(strip_field, refuses_cells_beyond_its_border_and_keeps_its_own) {
    judged_field both(best_instruction_set(), plain_rle_cells("3o!", {}));
    const std::vector<cell> apart{{{0, 1}, 1}, {{0, 600}, 1}};
    EXPECT_FALSE(both.tried.assign(apart));
    EXPECT_FALSE(both.tried.write(apart));
    both.expect_same_cells();
}

} // namespace
} // namespace calclife::testing
