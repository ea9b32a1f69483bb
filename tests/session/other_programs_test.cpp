// Rules and patterns mean here what they mean in the programs that they come from.

#include "analysis/census/census.hpp"
#include "analysis/census/identify.hpp"
#include "analysis/search/experiment.hpp"
#include "fake_sheet.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "session/commands/building.hpp"
#include "session/commands/exporting.hpp"
#include "session/commands/patterns.hpp"
#include "session/commands/restart.hpp"
#include "support/checks.hpp"
#include "support/golly.hpp"
#include "support/system.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

grid box_of(const cell_tree& cells) {
    return cells.read(cells.bounds());
}

void step(fake_sheet& sheet, int generations) {
    sheet.finish(sheet.session->step(generations));
}

grid after(const std::string& text, int generations, point size = {40, 40}) {
    fake_sheet sheet(grid(size.x, size.y));
    load(*sheet.session, pattern_from_text(text));
    step(sheet, generations);
    return box_of(sheet.session->now().cells);
}

std::string census_of(const std::string& text) {
    const pattern read = read_pattern(text);
    std::string listed;
    for (const census_row& row :
         take_census({std::make_shared<rule_spec>(parse_rule(read.rule_text.value_or(""))),
                      {edge_spec::shape::infinite}},
                     read.cells, 0, {}))
        listed += to_string(row.count) + ' ' + language_pack().translate(row.name) + ' ';
    return listed;
}

TEST(rule_names, never_run_another_rule) {
    EXPECT_EQ(after("x = 5, y = 1, rule = Conway--\n5o!", 2), box_of(read_pattern("o4$o!").cells));
    EXPECT_EQ(refusal_of([] { parse_rule("Life-"); }), "unknown_rule_near");
    EXPECT_EQ(read_pattern("x = 1, y = 1, rule = Majority\no!").rule_text, "B45678/S5678");
    EXPECT_EQ(parse_rule("Majority").radius(), 4);
    EXPECT_NE(parse_rule("Hex Life").transitions, parse_rule("HexLife").transitions);
    EXPECT_EQ(refusal_of([] { parse_rule("hexlife"); }), "rule_name_ambiguous");
}

TEST(triangular_rules, are_read_as_lifeviewer_writes_them) {
    EXPECT_EQ(parse_rule("B4/S345L").transitions, parse_rule("R1,C2,S3-5,B4,NL").transitions);
    EXPECT_EQ(parse_rule("3xz/4/3l").transitions, parse_rule("R1,C3,S3,10,12,B4,NL").transitions);
    EXPECT_EQ(after("x = 5, y = 3, rule = B4/S345L\nb3o$5o$bob2o!", 3),
              box_of(read_pattern("3o$2b2o$4o$o!").cells));
    EXPECT_EQ(total(after("x = 1, y = 1, rule = B1/SLE\no!", 1).counts()), 3);
    EXPECT_EQ(total(after("x = 1, y = 1, rule = B1/SLV\no!", 1).counts()), 9);
    EXPECT_EQ(refusal_of([] { parse_rule("B4/SLE"); }), "rule_count_too_high");
}

TEST(weighted_life, follows_mcell) {
    EXPECT_EQ(parse_rule("ME0,RS2,RS3,RB0,RB3").transitions, parse_rule("Life").transitions);
    const rule_spec clamped = parse_rule("NN-1,RS0,RB3");
    EXPECT_EQ(next_state(clamped.at(0), {0, 1, 0, 0, 1}), 1);
}

TEST(margolus, walls_stand_and_hold_up_sand) {
    const std::string sand =
        "#MCell 4.20\n#GAME Margolus\n#RULE MS,D0;4;8;12;4;12;12;13;8;12;12;14;12;13;14;15\n"
        "#BOARD 20x20\n#WRAP 0\n#L ";
    EXPECT_EQ(after(sand + "..A5$2B2CB", 30, {20, 20}), picture("..1../22222"));
    EXPECT_EQ(read_pattern(sand + "3A$A$A").cells.bounds().corner(), (point{-2, -2}));
}

TEST(parity, survives_copying_pasting_and_saving) {
    for (const std::string rule : {"Single Rotation", "B4/S345L"})
        for (const int generation : {0, 1})
            for (const point middle : {point{20, 20}, point{21, 20}, point{21, 19}}) {
                fake_sheet source(grid(41, 40));
                load(*source.session,
                     pattern_from_text("x = 6, y = 4, rule = " + rule + "\n$2b3o$b5o$2bob2o!"));
                step(source, generation);
                const std::string copied = as_rle(*source.session, rect{5, 6, 30, 30}).text;
                std::string saved = as_rle(*source.session, std::nullopt).text;
                step(source, 6);
                const grid expected = box_of(source.session->now().cells);
                EXPECT_EQ(after(copied, 6), expected);
                EXPECT_EQ(after(saved, 6, {41, 40}), expected);
                // LifeViewer goes by the corner of the runs alone.
                saved.erase(saved.find("Pos="), 3);
                EXPECT_EQ(after(saved, 6, {41, 40}), expected);

                fake_sheet target(grid(40, 40));
                target.panel[slot::rule] = rule;
                step(target, static_cast<int>(middle.x));
                stamp(*target.session, read_pattern(copied), middle);
                step(target, 6);
                EXPECT_EQ(box_of(target.session->now().cells), expected);
            }
}

TEST(births_from_nothing, on_a_bounded_grid_run_as_in_golly_and_come_back_as_they_were_saved) {
    const scratch_folder folder;
    for (const std::string suffix : {"T12,12", "P12,12"}) {
        const std::string text = "x = 3, y = 3, rule = B0123478/S01234678:" + suffix + "\nb2o$2o$bo!\n";
        write_file(folder / "b0.rle", text);
        EXPECT_EQ(after(text, 9, {12, 12}), golly_cells("QuickLife", folder / "b0.rle", 9));
    }
    fake_sheet sheet(picture("..../.oo./.o../...."));
    sheet.panel[slot::rule] = "AntiLife";
    const exported_text saved = as_rle(*sheet.session, std::nullopt);
    step(sheet, 1);
    EXPECT_EQ(after(saved.text, 1, {4, 4}), box_of(sheet.session->now().cells));
    EXPECT_TRUE(saved.warning);
}

TEST(census, follows_catagolue_for_many_states_and_for_hexagons) {
    EXPECT_EQ(census_of("x = 2, y = 2, rule = /2/3\n2A$2B!"), "1 xq1_03_3 ");
    EXPECT_EQ(census_of("x = 2, y = 2, rule = WireWorld\n2C$2C!"), "1 xs4_33_33 ");
    const std::string dominoes = census_of("x = 22, y = 2, rule = B2/S34H\n2o8bo9bo$10bo10bo!");
    EXPECT_TRUE(dominoes.starts_with("3 xp2_") && std::ranges::count(dominoes, 'x') == 1) << dominoes;
    EXPECT_EQ(after("https://catagolue.hatsya.com/object/xq1_03_3/g3b2s", 5), picture("21/21"));
}

TEST(identify, gives_a_puffer_the_period_of_its_trail) {
    const pattern puffer = pattern_from_file(CALCLIFE_SOURCE_DIR "/tests/data/courses/puffer.rle").content;
    const message name =
        identify(std::make_shared<rule_spec>(parse_rule(puffer.rule_text.value_or(""))), puffer.cells, {})
            .description;
    EXPECT_TRUE(language_pack().translate(name).ends_with("period 192")) << name;
}

TEST(experiment, finds_the_threshold_whatever_the_order_of_the_values) {
    EXPECT_NEAR(half_way_value({{0.9, 1}, {0.1, 0}, {0.5, 0}, {0.6, 1}}).value_or(0), 0.55, 1e-9);
}

TEST(wolfram_rules, end_their_run_at_the_last_row_of_a_torus) {
    for (const char* rule : {"W30", "W45"}) {
        fake_sheet sheet(picture("...../..o../...../...../....."));
        sheet.panel[slot::rule] = rule;
        sheet.panel[slot::edges] = "torus";
        sheet.panel[slot::speed] = "max";
        sheet.session->start();
        ASSERT_TRUE(sheet.tick_until([&] { return !sheet.session->running(); }));
        EXPECT_EQ(sheet.number(slot::generation), 3);
        EXPECT_EQ(sheet.reports, std::vector<std::string>{"last_row_reached"});
    }
}

TEST(the_whole_plane, turns_with_what_is_out_of_sight_and_stays_when_a_part_is_cleared) {
    fake_sheet sheet(picture("oo../o.../..../...."));
    sheet.panel[slot::edges] = "infinite";
    sheet.session->check();
    sheet.session->draw(std::array{point{100, 0}}, 1);
    change_all(*sheet.session, {}, floating_pattern::change::rotate_right);
    EXPECT_EQ(sheet.cells, picture("..oo/...o/..../...."));
    EXPECT_EQ(sheet.session->now().cells.bounds(), (rect{2, 0, 2, 101}));
    clear(*sheet.session, {0, 0, 4, 1});
    EXPECT_EQ(sheet.session->now().counters, (ledger{.placed = 2}));
}

} // namespace
} // namespace calclife::testing
