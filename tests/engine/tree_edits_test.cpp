#include "engine/editing/tree_edits.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <map>

namespace calclife::testing {
namespace {

using cell_map = std::map<std::pair<std::int64_t, std::int64_t>, state>;

cell_map mapped(const cell_tree& cells) {
    cell_map all;
    for (const cell& one : cells.cells())
        all[{one.at.x, one.at.y}] = one.value;
    EXPECT_EQ(cells.population(), big{std::ssize(all)});
    return all;
}

cell_tree scattered_cells(generator& random) {
    const std::int64_t spread = random.chance(20) ? 1'000'003 : 1;
    return cell_tree::from_grid(
               random.cells(random.between(1, 40), random.between(1, 40), 4, random.between(0, 60)))
        .moved({random.between(-40, 40) * spread, random.between(-40, 40) * spread});
}

TEST(tree_edits, do_what_editing_each_cell_does) {
    check_property(300, [](generator& random) {
        const cell_tree under = overlaid(scattered_cells(random), scattered_cells(random));
        const cell_tree over = scattered_cells(random);
        const rect area{random.between(-40, 40), random.between(-40, 40), random.between(0, 70),
                        random.between(0, 70)};
        const reflection turn{random.chance(50), random.chance(50), random.chance(50)};
        cell_map inside;
        cell_map outside;
        cell_map turned;
        for (const cell& one : under.cells()) {
            (area.contains(one.at) ? inside : outside)[{one.at.x, one.at.y}] = one.value;
            turned[{turn(one.at).x, turn(one.at).y}] = one.value;
        }
        cell_map covered = mapped(under);
        cell_map emptied = covered;
        for (const auto& [at, value] : mapped(over)) {
            covered[at] = value;
            emptied.erase(at);
        }
        EXPECT_EQ(mapped(cells_inside(under, area)), inside);
        EXPECT_EQ(mapped(cells_outside(under, area)), outside);
        EXPECT_EQ(mapped(reflected(under, turn)), turned);
        EXPECT_EQ(mapped(overlaid(under, over)), covered);
        EXPECT_EQ(mapped(erased(under, over)), emptied);
    });
}

TEST(tree_edits, never_list_the_cells_of_a_huge_pattern) {
    const cell_tree all = field_of_blinkers(40);
    const rect half{0, 0, (std::int64_t{1} << 39) + 8, std::int64_t{1} << 40};
    const cell_tree left = cells_inside(all, half);
    EXPECT_EQ(left.population(), big{3} * half.width / 8 * half.height / 8);
    const cell_tree nudged =
        overlaid(cells_outside(all, half), reflected(left, {.negates_x = true}).moved({-3, 5}));
    EXPECT_EQ(nudged.population(), all.population());
    EXPECT_LT(nudged.bytes(), 100'000U);
}

} // namespace
} // namespace calclife::testing
