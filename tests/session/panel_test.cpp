// What is written in the panel, and what is left there for the user.

#include "fake_sheet.hpp"
#include "support/checks.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

using legend_line = std::pair<cell_value, cell_value>;

legend_line line_of(fake_sheet& sheet, int line) {
    return {sheet.panel[slot::first_state + line], sheet.panel[slot::first_count + line]};
}

void put_line(fake_sheet& sheet, int line, const legend_line& content) {
    std::tie(sheet.panel[slot::first_state + line], sheet.panel[slot::first_count + line]) = content;
}

void use_rule(fake_sheet& sheet, const std::string& rule) {
    sheet.panel[slot::rule] = rule;
    sheet.session->tick();
}

/// Steps a blinker under a rule of four states, after the user has taken a line that Life left free.
void grow_around_a_total(fake_sheet& sheet, int line) {
    use_rule(sheet, "Life");
    put_line(sheet, line, {"Total", 12.0});
    use_rule(sheet, "B3/S23/C4");
    sheet.finish(sheet.session->step(1));
}

TEST(panel, keeps_every_count_right_while_the_rule_is_not_understood) {
    fake_sheet sheet(picture("ooo/.../..."));
    sheet.panel = {
        {slot::rule, "nonsense"}, {slot::outside, 9.0}, {slot::first_state, 1.0}, {slot::first_count, 12.0}};
    sheet.session->tick();
    EXPECT_EQ(sheet.number(slot::population), 3);
    EXPECT_EQ(sheet.number(slot::first_count), 3);
    EXPECT_EQ(sheet.panel[slot::outside], cell_value{});

    sheet.panel[slot::rule] = "Life";
    sheet.session->tick();
    sheet.panel[slot::rule] = "nonsense";
    sheet.cells = picture("ooo/.../.../oo.");
    sheet.session->tick();
    EXPECT_EQ(sheet.number(slot::population), 5);
    EXPECT_EQ(sheet.panel[slot::outside], cell_value{});
}

TEST(legend, leaves_what_the_user_puts_on_a_spare_line) {
    const std::vector<legend_line> entries{{"Total", 12.0}, {"a note", {}}, {{}, "a note"}, {{}, 14.0},
                                           {2.0, 17.0},     {7.0, {}},      {0.0, 0.0}};
    for (const legend_line& mine : entries)
        for (int line = 1; line < panel_colours; ++line) {
            fake_sheet sheet(picture("...../.ooo./....."));
            use_rule(sheet, "Life");
            put_line(sheet, line, mine);
            sheet.finish(sheet.session->step(1));
            sheet.save_and_reopen();
            sheet.finish(sheet.session->step(1));
            EXPECT_EQ(line_of(sheet, line), mine) << "on line " << line;
            EXPECT_EQ(line_of(sheet, 0), legend_line(1.0, 3.0));
        }
}

TEST(legend, grows_and_shrinks_with_the_rule_around_a_line_of_the_users) {
    fake_sheet sheet(picture("...../.ooo./....."));
    grow_around_a_total(sheet, 5);
    EXPECT_EQ(line_of(sheet, 1), legend_line(2.0, 2.0));
    EXPECT_EQ(line_of(sheet, 2), legend_line(3.0, 0.0));
    use_rule(sheet, "B3/S23/C9");
    EXPECT_EQ(line_of(sheet, 5), legend_line("Total", 12.0));
    EXPECT_EQ(line_of(sheet, 7), legend_line(8.0, 0.0));
    use_rule(sheet, "Life");
    for (int line = 1; line < panel_colours; ++line)
        EXPECT_EQ(line_of(sheet, line), line == 5 ? legend_line("Total", 12.0) : legend_line()) << line;
}

TEST(legend, shrinks_past_a_line_of_the_users_whose_state_has_cells) {
    fake_sheet sheet(picture("...../.ooo./....."));
    grow_around_a_total(sheet, 1);
    EXPECT_EQ(line_of(sheet, 2), legend_line(3.0, 0.0));
    use_rule(sheet, "Life");
    EXPECT_EQ(line_of(sheet, 1), legend_line("Total", 12.0));
    EXPECT_EQ(line_of(sheet, 2), legend_line());
}

TEST(legend, takes_no_line_of_the_users_when_a_counter_is_typed_over) {
    for (const slot which : {slot::population, slot::first_count})
        for (const legend_line& mine : std::vector<legend_line>{{{}, 2.0}, {2.0, 2.0}})
            for (const double typed : {0.0, 999.0}) {
                fake_sheet sheet(picture("...../.ooo./....."));
                use_rule(sheet, "Life");
                put_line(sheet, 1, mine);
                sheet.panel[which] = typed;
                sheet.session->tick();
                EXPECT_EQ(line_of(sheet, 1), mine);
                EXPECT_EQ(sheet.number(which), 3);
            }
}

TEST(legend, puts_back_a_line_that_is_in_use) {
    for (const legend_line& damage :
         std::vector<legend_line>{{{}, {}}, {{}, 2.0}, {2.0, "oops"}, {7.0, 2.0}}) {
        fake_sheet sheet(picture("...../.ooo./....."));
        use_rule(sheet, "B3/S23/C4");
        sheet.finish(sheet.session->step(1));
        put_line(sheet, 1, damage);
        sheet.session->tick();
        EXPECT_EQ(line_of(sheet, 1), legend_line(2.0, 2.0));
    }
}

TEST(panel, says_so_when_it_empties_a_counter_that_looked_like_a_free_cell) {
    for (const slot which : {slot::rate, slot::window, slot::outside}) {
        fake_sheet sheet(picture("ooo/.../..."));
        use_rule(sheet, "Life");
        sheet.panel[slot::births] = "typed over";
        sheet.session->tick();
        EXPECT_TRUE(sheet.reports.empty());
        sheet.panel[which] = "a note";
        sheet.session->tick();
        sheet.session->tick();
        EXPECT_EQ(sheet.panel[which], cell_value{});
        EXPECT_EQ(sheet.reports, std::vector<std::string>{"entry_in_panel"});
    }
}

} // namespace
} // namespace calclife::testing
