#include "drawing/painter.hpp"
#include "engine/plane_limits.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <set>

namespace calclife::testing {
namespace {

constexpr colour dead = 0xFFFFFF;

scene scene_of(const cell_tree& cells, big generation = 0, view_kind view = view_kind::states) {
    std::vector<colour> palette(max_states, 0x0000FF);
    palette[0] = dead;
    palette[2] = 0x00FF00;
    return {cells, generation, whole_plane, whole_plane, {}, palette, view};
}

camera random_camera(generator& random, const rect& around) {
    camera eye;
    eye.resize({random.between(1, 90), random.between(1, 70)});
    eye.set_hexagonal(random.chance(50));
    eye.fit(around);
    for (int moves = random.between(0, 8); moves > 0; --moves) {
        eye.zoom(random.chance(60), {random.between(0, 90), random.between(0, 70)});
        eye.pan({random.between(-9, 9), random.between(-9, 9)});
    }
    return eye;
}

TEST(painter, gives_each_pixel_the_colour_of_the_cell_that_a_click_there_would_draw) {
    check_property(300, [](generator& random) {
        const point corner =
            random.chance(50) ? point{-16, -8} : point{plane_reach - 4096, -plane_reach + 4096};
        const cell_tree cells = cell_tree::from_grid(random.cells(30, 20, 3), corner);
        const camera eye = random_camera(random, {corner.x, corner.y, 30, 20});
        if (eye.shift() > 0)
            return;
        const scene shown = scene_of(cells);
        pixel_buffer picture;
        painter().paint(shown, eye, picture);
        for (std::int64_t y = 0; y < eye.size().y; ++y)
            for (std::int64_t x = 0; x < eye.size().x; ++x) {
                const point cell = eye.cell_at({x, y});
                const bool on_line = eye.dot_pixels() >= 8 &&
                                     (cell != eye.cell_at({x + 1, y}) || cell != eye.cell_at({x, y + 1}));
                ASSERT_EQ((picture[{x, y}]),
                          (on_line ? mix(dead, ink::beyond_edges, 0.25)
                                   : shown.palette[cells.read({cell.x, cell.y, 1, 1})[{0, 0}]]));
            }
    });
}

TEST(camera, keeps_the_cell_under_the_pointer_through_every_zoom_and_back) {
    check_property(200, [](generator& random) {
        camera eye = random_camera(random, {-500, 77, 9, 9});
        while (eye.shift() > 0)
            eye.zoom(true, {});
        const point pixel{random.between(0, 50), random.between(0, 50)};
        const point cell = eye.cell_at(pixel);
        const int steps = random.between(1, 70);
        for (int step = 0; step < 2 * steps; ++step) {
            eye.zoom(step >= steps, pixel);
            ASSERT_EQ(eye.dot_at(pixel), eye.dot_of(cell));
        }
    });
}

TEST(camera, fits_a_pattern_as_wide_as_the_plane_and_zooms_down_to_its_cells) {
    const cell_tree field = field_of_blinkers(60);
    camera eye;
    eye.resize({400, 300});
    eye.fit(field.bounds());
    pixel_buffer picture;
    const auto live_pixels = [&] {
        painter().paint(scene_of(field), eye, picture);
        int count = 0;
        for (int i = 0; i < 400 * 300; ++i)
            count += static_cast<int>(picture[{i % 400, i / 400}] == 0x0000FF);
        return count;
    };
    EXPECT_EQ(live_pixels(), 256 * 256);
    while (eye.shift() > 0)
        eye.zoom(true, {100, 100});
    EXPECT_NEAR(live_pixels(), 400.0 * 300 * 3 / 64, 75);
    for (int i = 0; i < 60; ++i)
        eye.zoom(false, {});
    eye.pan({-1'000'000, 1'000'000});
    EXPECT_TRUE(whole_plane.contains(eye.cell_at({399, 0})));
    EXPECT_LE(live_pixels(), 32 * 32);
}

TEST(camera, follows_by_moving_first_and_zooming_out_only_if_it_must) {
    camera eye;
    eye.resize({400, 300});
    eye.fit({0, 0, 30, 20});
    const camera before = eye;
    eye.follow({5, 5, 3, 3});
    EXPECT_TRUE(eye == before);
    eye.follow({1'000'000, 5, 3, 3});
    EXPECT_EQ(eye.cell_at({200, 150}), (point{1'000'001, 6}));
    EXPECT_EQ(eye.dot_pixels(), before.dot_pixels());
    eye.follow({0, 0, 3000, 20});
    EXPECT_EQ(eye.shift(), 3);
}

TEST(lattice, has_each_hexagon_touch_the_six_cells_that_the_rule_counts) {
    const lattice hexagons(24, true);
    std::set<std::pair<std::int64_t, std::int64_t>> touching;
    for (std::int64_t y = -24; y < 48; ++y)
        for (std::int64_t x = -24; x < 48; ++x)
            for (const point step : {point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                if (const point other = hexagons.dot_at(point{x, y} + step);
                    hexagons.dot_at({x, y}) == point{} && other != point{})
                    touching.emplace(other.x, other.y);
    EXPECT_EQ(touching, (decltype(touching){{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}));
}

TEST(lattice, is_hexagonal_only_for_rules_that_count_those_six) {
    const auto file = [](std::string_view name) {
        return "@RULE x\n@TABLE\nn_states:2\nneighborhood:" + std::string(name) +
               (name == "Moore" ? "\nsymmetries:none\n0101010101\n" : "\nsymmetries:none\n01010101\n");
    };
    for (const char* rule : {"B2/S34H", "123/12/4H", "hexagonal"})
        EXPECT_TRUE(is_hexagonal(parse_rule(rule, file))) << rule;
    for (const char* rule : {"Life", "Ulam", "B2-a/S12", "W30", "Bosco", "WireWorld", "B/S", "Moore"})
        EXPECT_FALSE(is_hexagonal(parse_rule(rule, file))) << rule;
}

TEST(views, tell_age_and_where_cells_have_been_and_forget_on_going_back) {
    camera eye;
    eye.resize({60, 20});
    eye.fit({0, 0, 3, 1});
    const auto last_of = [&](view_kind view, const std::vector<std::pair<const char*, int>>& frames) {
        painter brush;
        pixel_buffer pixels;
        for (const auto& [cells, generation] : frames)
            brush.paint(scene_of(cell_tree::from_grid(picture(cells)), generation, view), eye, pixels);
        return std::array{pixels[eye.pixel_of({0, 0})], pixels[eye.pixel_of({1, 0})],
                          pixels[eye.pixel_of({2, 0})]};
    };
    const auto ages = last_of(view_kind::age, {{"o..", 0}, {"oo.", 50}});
    EXPECT_TRUE(ages[0] != ages[1] && ages[1] != dead && ages[2] == dead);
    const auto trails = last_of(view_kind::trails, {{"oo.", 0}, {".2.", 1}, {".2.", 9000}});
    EXPECT_EQ(trails, (std::array<colour, 3>{mix(dead, 0x0000FF, 0.22), 0x00FF00, dead}));
    const auto fading = last_of(view_kind::fading, {{"ooo", 0}, {".oo", 1}, {"..o", 90}, {"...", 94}});
    EXPECT_TRUE(fading[0] == dead && dead > fading[1] && fading[1] > fading[2]);
    EXPECT_EQ(last_of(view_kind::trails, {{"o..", 0}, {".o.", 1}, {"..o", 0}})[1], dead);
    EXPECT_EQ(last_of(view_kind::trails, {{"o..", 4}, {"...", 4}})[0], dead);
}

} // namespace
} // namespace calclife::testing
