// Step sizes, and growing strides at `max`.

#include "engine/factory/make_universe.hpp"
#include "fake_sheet.hpp"
#include "session/commands/patterns.hpp"
#include "session/commands/stepping.hpp"
#include "support/checks.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace calclife::testing {
namespace {

TEST(step_size, shows_a_gun_only_at_its_period) {
    fake_sheet sheet(grid(60, 40));
    sheet.panel = {{slot::edges, "infinite"}, {slot::speed, 4.0}};
    load(*sheet.session, pattern_from_text("Gosper glider gun"));
    sheet.session->set_step_size(30);
    step_forward(*sheet.session);
    ASSERT_TRUE(sheet.tick_until([&] { return !sheet.session->running(); }));
    sheet.session->start();
    sheet.pass({});
    for (int frame = 2; frame < 9; ++frame) {
        sheet.pass(seconds(0.25));
        EXPECT_EQ(sheet.number(slot::generation), 30 * frame);
        EXPECT_EQ(sheet.number(slot::population), 36 + 5 * frame);
    }
    EXPECT_EQ(refusal_of([&] { sheet.session->set_step_size(0); }), "out_of_range");
}

TEST(limit_flashing, shows_at_most_three_frames_a_second_and_keeps_the_speed) {
    fake_sheet sheet(picture("...../.ooo./....."));
    sheet.panel = {{slot::speed, 20.0}};
    sheet.session->limit_flashing(true);
    sheet.session->start();
    std::set<double> shown;
    for (int frame = 0; frame < 60; ++frame) {
        sheet.pass(seconds(0.05));
        shown.insert(sheet.number(slot::generation));
    }
    EXPECT_LE(shown.size(), 10U);
    EXPECT_GE(*shown.rbegin(), 50);
}

TEST(max, jumps_on_the_plane_with_the_counters_of_a_single_jump) {
    fake_sheet sheet(grid(60, 40));
    sheet.panel = {{slot::edges, "infinite"}, {slot::speed, "max"}};
    load(*sheet.session, pattern_from_text("Gosper glider gun"));
    const snapshot seed = sheet.session->now();
    sheet.session->start();
    ASSERT_TRUE(sheet.tick_until([&] { return sheet.number(slot::generation) > 1e8; }));
    sheet.session->stop(stop_reason::user);
    ledger expected = seed.counters;
    make_universe(sheet.session->setup(), seed.cells)
        ->advance(sheet.session->now().counters.generation, expected, pace::may_jump, {});
    EXPECT_EQ(sheet.session->now().counters, expected);
}

TEST(pacer, halves_a_stride_that_was_slow_and_never_grows_one_between_edges) {
    const auto stride_after = [](pacer& timing, big& generation, seconds& now, seconds work) {
        now += seconds(0.3);
        const big stride = timing.goal(generation, now) - generation;
        timing.reached(generation += stride, now += work);
        return static_cast<double>(stride);
    };
    big generation = 0;
    seconds now{};
    pacer on_plane({HUGE_VAL}, true, generation, now);
    for (int doublings = 0; doublings < 15; ++doublings)
        EXPECT_EQ(stride_after(on_plane, generation, now, {}), 1 << doublings);
    EXPECT_EQ(stride_after(on_plane, generation, now, seconds(1)), 1 << 15);
    EXPECT_EQ(stride_after(on_plane, generation, now, {}), 1 << 14);
    EXPECT_EQ(pacer({HUGE_VAL}, false, generation, now).how(), pace::each_generation);
}

} // namespace
} // namespace calclife::testing
