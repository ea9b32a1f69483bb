#include "core/text.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/soup.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/palette.hpp"
#include "formats/rules/presets.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace calclife::testing {
namespace {

constexpr std::string_view header = "From|Neighbourhood|Counting|Count|When|To\n";

/// Lines of cells between bars. Whole numbers become numbers, as they do in Calc.
value_rows sheet(std::string_view first, std::string_view more = {}) {
    const std::string lines = std::string(first) + std::string(more);
    value_rows rows;
    for (const std::string_view line : text::split(lines, '\n')) {
        auto& row = rows.emplace_back();
        for (const std::string_view typed : text::split(line, '|'))
            if (const auto number = text::integer(typed))
                row.emplace_back(static_cast<double>(*number));
            else
                row.push_back(typed.empty() ? cell_value() : std::string(typed));
    }
    return rows;
}

TEST(rule_table, revisited_is_the_documented_table) {
    const value_rows rows = sheet(header, "0|moore|live|3||1\n"
                                          "live|moore|live|2 3||same\n"
                                          "live|moore|live|0 1 4..8||0\n"
                                          "0 3 4|moore|live|>4||3\n"
                                          "3|moore|live|>3||4\n"
                                          "3 4|moore|live|>5||1");
    EXPECT_EQ(write_rule_table(parse_rule("Revisited"), language_pack()), rows);
    EXPECT_TRUE(parse_rule_table(rows, "Revisited") == parse_rule("Revisited"));
}

TEST(rule_table, reads_french_titles_notes_blank_rows_and_loose_typing) {
    const value_rows rows = sheet("Ma règle\n\n|VERS|de|voisinage|En comptant|nombre|quand|Notes\n"
                                  "|1|morte|||3||naissance\n"
                                  "| |||||| seule une note\n"
                                  "|Meme|Vivantes|MOORE|vivant|2;3\n"
                                  "|0|vivante|moore|> 0|≤ 1, 4 … 8\n"
                                  "|3|0,3-4|moore|vivantes|>= 5\n"
                                  "|4|3|moore|vivantes|>\u00a03|tous\n"
                                  "|1|3 4|moore|vivantes|6 7 8");
    EXPECT_TRUE(parse_rule_table(rows, "Revisited") == parse_rule("Revisited"));
}

TEST(rule_table, what_is_written_reads_back_as_the_same_rule) {
    std::vector<std::string> names{"AlienSnow5",
                                   "/2/256",
                                   "B13/S0/C4V",
                                   "B/S",
                                   "Life|Ulam|B2/S34H",
                                   "AlienSnow3|Life",
                                   "R1,C3,M1,S1..2,B1..1,NN"};
    for (const std::string& name : presets())
        names.push_back(name);
    generator random(3);
    for (const std::string& name : names)
        for (const language_pack& language : {language_pack(), language_pack("fr")}) {
            const rule_spec rule = parse_rule(name);
            if (name == "Just Friends" || name == "LifeSuper" || rule.uses<coded_rule>() ||
                rule.radius() > 1) {
                EXPECT_EQ(refusal_of([&] { write_rule_table(rule, language); }), "rule_has_no_table");
                continue;
            }
            value_rows rows = write_rule_table(rule, language);
            if (const std::size_t width = rows.front().size(); !rule.state_names.empty())
                std::ranges::move(write_named_states(rule, language, width), std::back_inserter(rows));
            const rule_spec again = parse_rule_table(rows, name);
            EXPECT_TRUE(again.table == rule.table && again.states == rule.states && again.gaps == rule.gaps)
                << name;
            for (int generation = 0; generation < 300; ++generation) {
                block cells{};
                std::ranges::copy(random.cells(3, 3, rule.states, 25).cells(), cells.begin());
                ASSERT_EQ(next_state(again.at(generation), cells), next_state(rule.at(generation), cells))
                    << name;
            }
        }
}

TEST(rule_table, every_suggestion_is_accepted) {
    for (const language_pack& language : {language_pack(), language_pack("fr")}) {
        const auto choices = rule_table_choices(parse_rule("Revisited"), language);
        for (std::size_t column = 0; column < choices.size(); ++column)
            for (const std::string& choice : choices[column]) {
                value_rows rows = write_rule_table(parse_rule("Life"), language, table_width::with_moves);
                rows[1][column] = choice;
                EXPECT_EQ(refusal_of([&] { parse_rule_table(rows, "T"); }), "") << choice;
            }
    }
}

TEST(rule_table, next_never_leaves_the_states_of_the_rule) {
    for (const auto& [rows, states] : {std::pair{"any||3|any||next", 4},
                                       {"0..254|||any||next\n255|||any||next", 256},
                                       {"any|||any||next", 2}}) {
        const rule_spec rule = parse_rule_table(sheet(header, rows), "T");
        EXPECT_EQ(rule.states, states);
        EXPECT_TRUE(rule.gaps.none());
        grid cells(states, 1);
        grid expected = cells;
        for (int value = 0; value < states; ++value) {
            cells[{value, 0}] = value;
            expected[{value, 0}] = (value + 1) % states;
        }
        const auto running =
            make_universe({std::make_shared<rule_spec>(rule), {}, states, 1}, cell_tree::from_grid(cells));
        ledger counters;
        running->advance(1, counters, pace::each_generation, {});
        EXPECT_EQ(running->read(cells.area()), expected);
    }
}

TEST(rule_table, a_refusal_names_the_cell_and_the_cause) {
    struct fault {
        std::int64_t column;
        cell_value value;
        std::string id;
    };
    for (const fault& one : std::vector<fault>{{0, {}, "table_empty_cell"},
                                               {0, "blue", "table_bad_states"},
                                               {0, 256.0, "table_bad_states"},
                                               {1, "round", "table_bad_neighbourhood"},
                                               {2, 3.4, "table_decimal"},
                                               {3, 2.3, "table_decimal"},
                                               {3, 46056.0, "table_date"},
                                               {3, 23.0, "table_bad_count"},
                                               {3, "4..2", "table_bad_count"},
                                               {3, ",", "table_bad_count"},
                                               {4, "3 mod 3", "table_bad_when"},
                                               {4, "0 mod 99999999999", "rule_period_too_long"},
                                               {5, "1 2", "table_bad_outcome"}}) {
        value_rows rows = write_rule_table(parse_rule("Life"), language_pack());
        rows[2][one.column] = one.value;
        try {
            parse_rule_table(rows, "T");
            ADD_FAILURE() << one.id;
        } catch (const error& refusal) {
            EXPECT_EQ(refusal.words().id, one.id);
            EXPECT_EQ(refusal.where(), (point{one.column, 2}));
        }
    }
    const auto refusal = [](const value_rows& rows) {
        return refusal_of([&] { parse_rule_table(rows, "T"); });
    };
    EXPECT_EQ(refusal(sheet("0|moore|live|3||1")), "table_no_header");
    EXPECT_EQ(refusal(sheet("From|Nieghbourhood|Counting|Count|When|To")), "table_missing_column");
    EXPECT_EQ(refusal(sheet(header)), "table_no_rows");
    value_rows endless = sheet(header, "0|||3||1");
    endless.resize(max_table_rows + 2, endless[1]);
    EXPECT_EQ(refusal(endless), "table_too_long");
}

TEST(rule_table, the_manuals_rock_paper_scissors_keeps_all_three_colours) {
    const rule_spec rule =
        parse_rule_table(sheet(header, "0|moore|live|any||2\n0|orthogonal|live|1 3||3\n"
                                       "1|moore|2|>2||2\n2|moore|3|>2||3\n3|moore|1|>2||1"),
                         "T");
    const auto cells = make_universe({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 120, 90},
                                     cell_tree::from_grid(make_soup(120, 90, 0.33, 1)));
    ledger counters;
    cells->advance(200, counters, pace::each_generation, {});
    for (const int value : {1, 2, 3})
        EXPECT_GT(cells->snapshot().counts()[value], 3000);
}

TEST(palette, all_256_states_differ) {
    std::set<colour> seen;
    for (int value = 0; value < max_states; ++value)
        seen.insert(state_colour(rule_spec{}, value));
    EXPECT_EQ(seen.size(), 256U);
}

} // namespace
} // namespace calclife::testing
