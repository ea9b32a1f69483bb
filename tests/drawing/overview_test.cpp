#include "drawing/overview.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

TEST(overview, lights_exactly_the_pixels_that_hold_a_cell) {
    generator random(8);
    for (const std::int64_t spread : {1LL, 3LL, 40LL, 1000LL, 1LL << 52}) {
        std::vector<cell> cells(30);
        for (cell& one : cells)
            one = {{random.between(-9, 9) * spread, random.between(-5, 20) * spread}, 1};
        const rect window{-7, 3, 20, 10};
        const overview shown = make_overview(cell_tree::from_cells(cells).moved({5, -3}), window, 120, 90);
        ASSERT_EQ(enclosing(shown.area, window), shown.area);
        grid expected(120, 90);
        for (const cell& one : cells) {
            const point at = one.at + point{5, -3} - shown.area.corner();
            ASSERT_TRUE(shown.area.contains(at + shown.area.corner()));
            const auto pixel = [](big along, int pixels, std::int64_t length) {
                return static_cast<std::int64_t>(along * pixels / length);
            };
            const point first{pixel(at.x, 120, shown.area.width), pixel(at.y, 90, shown.area.height)};
            const std::int64_t size = std::max<std::int64_t>(1, 120 / shown.area.width);
            for (std::int64_t i = 0; i < size * size; ++i)
                expected[first + point{i % size, i / size}] = 1;
        }
        EXPECT_EQ(shown.pixels, expected) << spread;
    }
}

TEST(overview, shows_a_huge_tree_and_an_empty_one) {
    EXPECT_TRUE(make_overview(field_of_blinkers(60), {}, 200, 150).pixels.counts()[1] == 128 * 128);
    EXPECT_EQ(make_overview({}, {}, 20, 10).pixels, grid(20, 10));
}

} // namespace
} // namespace calclife::testing
