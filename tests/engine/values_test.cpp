#include "engine/cell_tree.hpp"
#include "engine/soup.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace calclife::testing {
namespace {

TEST(rectangles, cover_once_each_cell_that_the_holes_leave) {
    check_property(100, [](generator& random) {
        const auto some = [&] {
            return rect{random.between(-2, 8), random.between(-2, 8), random.between(1, 9),
                        random.between(1, 9)};
        };
        const rect area = some();
        std::vector<rect> holes(random.between(0, 5));
        std::generate(holes.begin(), holes.end(), some);
        const std::vector<rect> parts = without(area, holes);
        for (std::int64_t y = -2; y < 18; ++y)
            for (std::int64_t x = -2; x < 18; ++x) {
                const auto holds = [&](const rect& one) { return one.contains({x, y}); };
                ASSERT_EQ(std::count_if(parts.begin(), parts.end(), holds),
                          holds(area) && std::none_of(holes.begin(), holes.end(), holds) ? 1 : 0);
            }
    });
}

TEST(big, is_read_and_written_up_to_its_limit) {
    const std::string largest = "170141183460469231731687303715884105727";
    EXPECT_EQ(to_string(*parse_big(largest)), largest);
    EXPECT_EQ(to_string(*parse_big("-42")), "-42");
    for (const char* bad : {"", "-", "1.5", "170141183460469231731687303715884105728"})
        EXPECT_FALSE(parse_big(bad).has_value()) << bad;
    EXPECT_EQ(refusal_of([&] { checked_add(*parse_big(largest), 1); }), "counter_overflow");
    EXPECT_EQ(refusal_of([] { checked_multiply(big{1} << 64, big{1} << 63); }), "counter_overflow");
}

TEST(cell_tree, gives_back_what_it_was_made_from) {
    check_property(50, [&](generator& random) {
        const grid cells =
            random.cells(random.between(1, 70), random.between(1, 70), 6, random.between(0, 30));
        const point corner{random.between(-99, 99), random.between(-99, 99)};
        const cell_tree tree = cell_tree::from_grid(cells, corner);
        EXPECT_EQ(tree.read(cells.area().moved(corner)), cells);
        EXPECT_TRUE(tree.counts() == cells.counts());
        rect box;
        for (const cell& one : tree.cells())
            box = enclosing(box, {one.at.x, one.at.y, 1, 1});
        EXPECT_EQ(tree.bounds(), box);
        EXPECT_TRUE(cell_tree::from_cells(tree.cells()).cells() == tree.cells());
    });
}

TEST(soup, follows_the_published_splitmix64_sequence) {
    // Seed 0 starts 0xe220..., 0x6e78..., 0x06c4..., 0xf88b...: 0.88, 0.43, 0.03, 0.97.
    EXPECT_EQ(make_soup(2, 2, 0.5, 0), picture(".o/o."));
    EXPECT_EQ(make_soup(2, 2, 0.9, 0), picture("oo/o."));
    EXPECT_EQ(make_soup(2, 1, 1, 5), picture("oo"));
    EXPECT_EQ(refusal_of([] { make_soup(2, 2, 35, 0); }), "bad_density");
}

} // namespace
} // namespace calclife::testing
