// What is saved with a universe, what is left out, and what it may cost.

#include "engine/soup.hpp"
#include "fake_sheet.hpp"
#include "formats/io/base64.hpp"
#include "session/commands/patterns.hpp"
#include "session/commands/restart.hpp"
#include "session/storage/storage_format.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

/// Every live cell takes state 2, which the preset of this name would never give it.
constexpr const char* own_wireworld =
    "@RULE WireWorld\nA private note.\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n"
    "symmetries:none\n1,0,0,0,0,2\n2,0,0,0,0,2\n";

void advance(fake_sheet& sheet, big generations) {
    sheet.finish(sheet.session->step(generations));
}

std::string refusal_of_going_back(fake_sheet& sheet, big generations) {
    return refusal_of([&] { sheet.finish(sheet.session->back(generations)); });
}

void flip(fake_sheet& sheet, point at) {
    sheet.type(at, sheet.cells[at] == 0 ? 1 : 0);
}

saved_universe with_every_section(generator& random) {
    snapshot now{{7, 0, 3, 3, 1, 1, 5, 9, 2},
                 cell_tree::from_grid(random.cells(40, 20, random.between(2, 256)), {-9, 4}),
                 {-2, 1}};
    now.counters.placed = now.cells.population();
    return {.state = {"ab", now, seeded({}), std::make_shared<rule_files>(rule_files{{"a b", "two\nlines"}})},
            .edited = true,
            .anchors = {{now, 0}},
            .setups = {{{"Mine", {{"From", 0.1}, {{}, "a b"}}, 7.0}, "torus", {40, 20}}},
            .step_size = 30,
            .follow = true,
            .edges = overruled_edges{{}, "torus"},
            .history = saved_history{"Life_History", 4, {{1, 3, 0}, true}},
            .claims = panel_claims(0b1001)};
}

TEST(saved_universe, round_trips) {
    check_property(30, [](generator& random) {
        const saved_universe saved = with_every_section(random);
        const saved_universe again = unpack(pack(saved));
        EXPECT_EQ(serialise(again), serialise(saved));
        EXPECT_EQ(again.state.now.cells.read({-9, 4, 40, 20}), saved.state.now.cells.read({-9, 4, 40, 20}));
        EXPECT_EQ(again.setups, saved.setups);
        EXPECT_EQ(again.state.now.counters, saved.state.now.counters);
    });
}

TEST(saved_universe, refuses_damage_and_a_newer_format) {
    generator random(8);
    const saved_universe saved = with_every_section(random);
    const std::string text = serialise(saved);
    for (std::size_t size = 0; size < text.find("now"); size += 7)
        EXPECT_EQ(refusal_of([&] { parse_saved_universe(text.substr(0, size)); }), "store_damaged") << size;
    const std::string packed = pack(saved);
    for (const std::string& damaged : {packed.substr(0, packed.size() - 4), packed.substr(4), packed + '!'})
        EXPECT_EQ(refusal_of([&] { unpack(damaged); }), "store_damaged");
    EXPECT_EQ(refusal_of([] { parse_saved_universe("CalcLife 3\nanything"); }), "newer_format");
}

TEST(base64, agrees_with_the_standard) {
    for (const auto& [bytes, text] :
         {std::pair{"f", "Zg"}, {"fo", "Zm8"}, {"foobar", "Zm9vYmFy"}, {"\xfb\xff", "+/8"}}) {
        EXPECT_EQ(to_base64(bytes), text);
        EXPECT_EQ(from_base64(text), bytes);
    }
}

TEST(reopening, goes_back_across_edits_and_changes_of_a_rule_table) {
    fake_sheet sheet(make_soup(30, 30, 0.35, 1));
    sheet.tables["Mine"] = {{"From", "Neighbourhood", "Counting", "Count", "When", "To"},
                            {0.0, {}, {}, 3.0, {}, 1.0},
                            {1.0, {}, {}, ">3", {}, 0.0}};
    sheet.panel = {{slot::rule, "Mine"}, {slot::edges, "torus"}};
    advance(sheet, 3);
    const grid third = sheet.cells;
    advance(sheet, 2);
    sheet.tables["Mine"][2][3] = ">2";
    advance(sheet, 5);
    flip(sheet, {4, 4});
    advance(sheet, 1);
    const grid eleventh = sheet.cells;
    advance(sheet, 1);
    flip(sheet, {9, 9});
    for (int times = 0; times < 2; ++times) {
        sheet.save_and_reopen();
        sheet.session->tick();
    }
    advance(sheet, 4);
    EXPECT_EQ(refusal_of_going_back(sheet, 5), "");
    EXPECT_EQ(sheet.cells, eleventh);
    EXPECT_EQ(refusal_of_going_back(sheet, 8), "");
    EXPECT_EQ(sheet.cells, third);
}

TEST(reopening, keeps_the_step_size_and_goes_on_with_the_history) {
    fake_sheet sheet(picture("...../.ooo./....."));
    sheet.session->set_step_size(30);
    sheet.session->record_history(sheet.find_history("History"));
    advance(sheet, 10);
    sheet.save_and_reopen();
    advance(sheet, 5);
    EXPECT_TRUE(sheet.session->options().step_size == 30);
    ASSERT_EQ(sheet.history.size(), 16U);
    EXPECT_TRUE(sheet.history[3][0] == cell_value(3.0) && sheet.history[15][4] == cell_value(30.0));
}

TEST(saving, keeps_a_rule_file_only_while_the_rule_needs_it) {
    fake_sheet sheet(picture(".../.o./..."));
    use_rule_file(*sheet.session, own_wireworld);
    advance(sheet, 1);
    sheet.panel[slot::rule] = "a slip of the keyboard";
    sheet.save_and_reopen();
    sheet.panel[slot::rule] = "WireWorld";
    advance(sheet, 1);
    EXPECT_EQ((sheet.cells[{1, 1}]), 2);

    sheet.panel[slot::rule] = "Life";
    advance(sheet, 2);
    sheet.save_and_reopen();
    EXPECT_EQ(serialise(unpack(sheet.carried.at(0))).find("private"), std::string::npos);
    EXPECT_EQ(refusal_of_going_back(sheet, 2), "");
    EXPECT_EQ(refusal_of_going_back(sheet, 1), "past_forgotten");
}

TEST(saving, in_the_middle_of_a_write_does_not_take_the_old_cells_for_edits) {
    fake_sheet sheet(picture("...../.ooo./....."));
    sheet.session->tick();
    sheet.writes_fail = true;
    EXPECT_THROW(advance(sheet, 1), std::runtime_error);
    sheet.writes_fail = false;
    sheet.carried = {pack(sheet.session->to_save().value())};
    sheet.panel[slot::store] = serialise(sheet.session->store_line());
    sheet.open();
    sheet.session->tick();
    EXPECT_EQ(sheet.cells, picture("..o../..o../..o.."));
    EXPECT_EQ(sheet.number(slot::births), 2);
}

TEST(reopening, says_so_if_what_was_saved_has_been_removed) {
    fake_sheet sheet(picture("...../.ooo./....."));
    advance(sheet, 1);
    sheet.open();
    advance(sheet, 1);
    EXPECT_EQ(sheet.reports, std::vector<std::string>{"store_damaged"});
    EXPECT_EQ(sheet.number(slot::births), 4);
}

TEST(checkpoints, of_other_lists_get_only_the_room_that_is_left_and_lose_their_oldest) {
    const snapshot cells = seeded(cell_tree::from_grid(make_soup(64, 64, 0.5, 1)));
    const auto grown = [&](checkpoints list, int from, int count) {
        for (snapshot one = cells; count > 0; --count) {
            one.counters.generation = from++;
            list.add({one, {}, true});
        }
        return list;
    };
    const checkpoints empty(10 * cells.cells.bytes());
    checkpoints shared = grown(empty, 0, 3);
    const checkpoints present = grown(shared, 3, 3);
    checkpoints other = grown(empty, 0, 9);
    checkpoints oldest = grown(empty, 0, 9);
    present.share_room_with({&shared, &other, &oldest});
    EXPECT_EQ(shared.anchors().size(), 3U);
    EXPECT_EQ(other.anchors().size(), 4U);
    EXPECT_TRUE(other.first().state.counters.generation == 5);
    EXPECT_TRUE(oldest.empty());
}

TEST(undo, keeps_no_checkpoints_beyond_the_cap_of_the_present) {
    fake_sheet sheet(grid(1000, 1000));
    sheet.panel[slot::edges] = "torus";
    const std::size_t edits =
        checkpoints::default_max_bytes * 2 / 3 / cell_tree::from_grid(make_soup(1000, 1000, 0.35, 1)).bytes();
    for (const int seed : {1, 2}) {
        randomize(*sheet.session, 0.35, seed);
        for (std::size_t edit = 0; edit < edits; ++edit) {
            flip(sheet, {5, 5});
            advance(sheet, 1);
        }
    }
    for (std::size_t steps = 0; steps <= edits; ++steps)
        sheet.undo();
    EXPECT_EQ(sheet.number(slot::generation), edits);
    EXPECT_EQ(refusal_of_going_back(sheet, edits - 2), "past_forgotten");
    EXPECT_EQ(refusal_of_going_back(sheet, 2), "");
}

TEST(wide_rules, are_refused_where_one_generation_would_take_too_much) {
    const auto refusal = [](point size, const char* rule, const char* edges) {
        fake_sheet sheet(grid(size.x, size.y));
        sheet.panel = {{slot::rule, rule}, {slot::edges, edges}};
        return refusal_of([&] { sheet.session->check(); });
    };
    EXPECT_EQ(refusal({4, 1'000'000}, "R500,C2,S1-2,B3,NM", "torus"), "rule_too_wide_for_range");
    EXPECT_EQ(refusal({2048, 2048}, "R500,C2,S1-2,B3,NC", "torus"), "");
    EXPECT_EQ(refusal({1000, 1000}, "R200,C2,S1-2,B3,NB", "dead"), "rule_too_slow_for_range");
    EXPECT_EQ(refusal({20, 20}, "R500,C2,S1-2,B3,NB", "infinite"), "rule_too_slow_for_range");

    fake_sheet tube(grid(4, 100'000));
    tube.panel = {{slot::rule, "R500,C2,S1-2,B3,NM"}, {slot::edges, "T4,0"}};
    tube.cells[{0, 0}] = tube.cells[{0, 99'999}] = 1;
    EXPECT_EQ(refusal_of([&] { advance(tube, 1); }), "rule_too_wide_for_range");
}

} // namespace
} // namespace calclife::testing
