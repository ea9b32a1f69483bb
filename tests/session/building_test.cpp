// Floating patterns, advancing a part, and drawing beyond the window.

#include "fake_sheet.hpp"
#include "session/commands/building.hpp"
#include "support/checks.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

using change = floating_pattern::change;

TEST(floating_pattern, turns_flips_advances_and_lands_where_it_was_shown) {
    fake_sheet sheet(grid(5, 4));
    sheet.session->check();
    floating_pattern glider(cell_tree::from_grid(picture(".o./..o/ooo")), sheet.session->setup());
    const auto after = [&](change how) {
        glider.apply(how, *sheet.session);
        return glider.at({1, 1}, sheet.session->space()).read({0, 0, 3, 3});
    };
    EXPECT_EQ(after(change::rotate_right), picture("o../o.o/oo."));
    EXPECT_EQ(after(change::rotate_left), picture(".o./..o/ooo"));
    EXPECT_EQ(after(change::advance), picture("o.o/.oo/.o."));
    EXPECT_EQ(after(change::flip_top_bottom), picture(".o./.oo/o.o"));
    EXPECT_EQ(after(change::flip_left_right), picture(".o./oo./o.o"));
    land(*sheet.session, glider.at({99, 99}, sheet.session->space()));
    EXPECT_EQ(sheet.cells, picture("...../...o./..oo./..o.o"));
    EXPECT_EQ(sheet.number(slot::placed), 5);
    EXPECT_EQ(refusal_of(
                  [&] { floating_pattern(cell_tree::from_grid(picture("oooooo")), sheet.session->setup()); }),
              "pattern_does_not_fit");
}

TEST(advance_part, leaves_the_rest_and_the_generation_and_keeps_the_balance) {
    fake_sheet sheet(picture("........o/.oo.....o/.o......o/........."));
    EXPECT_EQ(advance_part(*sheet.session, {{1, 1, 2, 2}, {0, 0, 9, 4}}, 1), (rect{1, 1, 2, 2}));
    EXPECT_EQ(sheet.cells, picture("........o/.oo.....o/.oo.....o/........."));
    EXPECT_EQ(sheet.session->now().counters, (ledger{.placed = 7}));
    EXPECT_EQ(refusal_of([&] {
                  advance_part(*sheet.session, {{8, 0, 1, 3}, {0, 0, 9, 4}}, 1);
              }),
              "would_leave_range");
    sheet.undo();
    EXPECT_EQ(sheet.number(slot::placed), 6);
}

TEST(toggle, repaints_a_cell_of_another_state_and_erases_one_of_its_own) {
    fake_sheet sheet(picture("13"));
    sheet.panel[slot::rule] = "Revisited";
    sheet.session->check();
    EXPECT_EQ(sheet.session->toggle({0, 0}, 3), 3);
    EXPECT_EQ(sheet.session->toggle({1, 0}, 3), 0);
    EXPECT_EQ(sheet.cells, picture("3."));
    EXPECT_EQ(sheet.number(slot::placed), 1);
}

TEST(toggle, draws_outside_the_window_only_where_the_universe_goes_on) {
    for (const auto& [edges, outside] : {std::pair{"infinite", 2}, {"T0,3", 1}, {"torus", 0}}) {
        fake_sheet sheet(grid(3, 3));
        sheet.panel[slot::edges] = edges;
        sheet.session->check();
        sheet.session->draw(std::array{point{-700, 1}, point{1, 900}, point{1, 1}}, 1);
        EXPECT_EQ(sheet.number(slot::population), outside + 1) << edges;
        EXPECT_EQ(sheet.number(slot::placed), outside + 1) << edges;
    }
}

} // namespace
} // namespace calclife::testing
