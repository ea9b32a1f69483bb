#include "engine/dish.hpp"
#include "engine/plane.hpp"
#include "support/checks.hpp"
#include "support/known_results.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

/// A dish, and the ordinary plane to compare it with.
class twin_dish {
public:
    twin_dish(const instruction_set& isa, const std::vector<cell>& cells)
        : tried(isa), plane_(make_plane(std::make_shared<rule>(conway()), cell_tree::from_cells(cells))),
          accounts_{.placed = std::ssize(cells)} {
        EXPECT_TRUE(tried.assign(cells));
    }

    void write(const std::vector<cell>& cells) {
        accounts_.placed += plane_->write(cells);
        EXPECT_TRUE(tried.write(cells));
    }
    bool step() {
        const big before = accounts_.balance();
        if (!tried.step())
            return false;
        plane_->advance(1, accounts_, pace::each_generation, {});
        EXPECT_EQ(tried.population(1), before);
        EXPECT_EQ(tried.population(), accounts_.balance());
        return true;
    }
    void expect_same_cells() const {
        EXPECT_TRUE(tried.live_cells() == plane_->snapshot().cells()) << accounts_;
    }
    void expect_tight_extents() {
        big found = 0;
        for (const rect& box : tried.extents()) {
            const grid part = plane_->read(box);
            EXPECT_EQ(tried.read(box), part);
            EXPECT_EQ(cell_tree::from_grid(part, box.corner()).bounds(), box);
            found += total(part.counts());
        }
        EXPECT_EQ(found, accounts_.balance());
    }

    dish tried;

private:
    std::unique_ptr<universe> plane_;
    ledger accounts_;
};

TEST(dish, runs_edited_and_restored_soups_as_the_plane_does) {
    dice random(11);
    for (const instruction_set* isa : available_instruction_sets())
        for (int trial = 0; trial < 12 && !HasFailure(); ++trial) {
            SCOPED_TRACE(isa->name);
            const point corner{random.between(-999, 999), random.between(-999, 999)};
            twin_dish both(*isa, cell_tree::from_grid(random.cells(10 + 9 * trial, 40, 2), corner).cells());
            for (int pair = 0; pair < 120 && !HasFailure(); ++pair) {
                for (int half = 0; half < 2; ++half) {
                    ASSERT_TRUE(both.step());
                    both.expect_same_cells();
                }
                if (random.chance(30))
                    both.expect_tight_extents();
                if (random.chance(10))
                    both.tried.assign(both.tried.save());
                if (random.chance(30))
                    both.write({{corner + point{random.between(0, 60), random.between(0, 40)},
                                 static_cast<state>(random.between(0, 1))}});
            }
        }
}

TEST(dish, stops_whole_at_each_side_of_its_rim) {
    for (const instruction_set* isa : available_instruction_sets())
        for (const char* ship :
             {"bo2bo$o$o3bo$4o!", "o2bo$4bo$o3bo$b4o!", "3o$o2bo$o$o$bobo!", "bobo$o$o$o2bo$3o!"}) {
            SCOPED_TRACE(ship);
            twin_dish both(*isa, plain_rle_cells(ship, {}));
            int steps = 0;
            while (steps < 1000 && both.step())
                ++steps;
            EXPECT_GT(steps, 400);
            EXPECT_LT(steps, 1000);
            both.expect_same_cells();
        }
}

TEST(dish, refuses_cells_beyond_its_rim_and_keeps_its_own) {
    twin_dish both(best_instruction_set(), plain_rle_cells("3o!", {}));
    const std::vector<cell> apart{{{0, 1}, 1}, {{0, 600}, 1}};
    EXPECT_FALSE(both.tried.assign(apart));
    EXPECT_FALSE(both.tried.write(apart));
    both.expect_same_cells();
}

} // namespace
} // namespace calclife::testing
