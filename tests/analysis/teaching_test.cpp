#include "analysis/teaching/exercise.hpp"
#include "analysis/teaching/explain.hpp"
#include "analysis/teaching/fates.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"
#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

std::shared_ptr<const rule_spec> rule_named(std::string_view name) {
    return std::make_shared<rule_spec>(parse_rule(name));
}

std::string explained(std::string_view rule, std::string_view rows, point at, const char* language = "en") {
    const grid cells = picture(rows);
    return language_pack(language).translate(explain_cell(
        {rule_named(rule), {}, cells.width(), cells.height()}, cell_tree::from_grid(cells), at, 0, false));
}

TEST(explain, speaks_in_plain_sentences_with_the_right_plurals) {
    EXPECT_EQ(explained("Life", "ooo/...", {0, 0}),
              "This cell is alive. It has 1 live neighbour. That is too few: it needs 2 or 3 to stay alive. "
              "So at the next generation it dies.");
    EXPECT_EQ(explained("Life", "ooo/...", {1, 1}),
              "This cell is dead. It has 3 live neighbours. It needs exactly 3 "
              "to be born. So at the next generation it is born.");
    EXPECT_NE(explained("Life", "o", {0, 0}).find("0 live neighbours."), std::string::npos);
    EXPECT_NE(explained("Life", "o", {0, 0}, "fr").find("0 voisine vivante."), std::string::npos);
    EXPECT_NE(explained("Revisited", "oo./o3o/.../oo.", {1, 1}).find("Row 5"), std::string::npos);
}

TEST(fates, tell_too_few_neighbours_from_too_many) {
    const grid cells = picture(".o.../ooo../.o..o");
    EXPECT_EQ(fates_in({rule_named("Life"), {}, 5, 3}, cell_tree::from_grid(cells), cells.area(), 0),
              picture("1.1../.3.../1.1.2"));
}

TEST(fates, are_what_the_next_generation_does_in_every_family) {
    generator random(9);
    std::vector<std::shared_ptr<const rule_spec>> rules{std::make_shared<rule_spec>(random.margolus_rule())};
    // Some of these fit in bit planes, and some do not.
    for (int i = 0; i < 12; ++i)
        rules.push_back(std::make_shared<rule_spec>(random.chance_rule(2 + i % 3)));
    for (const char* name :
         {"Life", "Star Wars", "B2-a/S12/C3", "W30", "R2,C4,M0,S2..5,B3..4,NC", "R2,C2,S2-3,5,B3,N#",
          "B2a/S|Ulam", "LifeSuper", "B3/S23Investigator", "JvN29", "Langton's Ant", "B2o/S2m34H"})
        rules.push_back(rule_named(name));
    for (const auto& rule : rules) {
        const universe_setup setup{rule, {edge_spec::shape::torus}, 12, 10};
        const grid cells = random.cells(12, 10, rule->states);
        const cell_tree tree = cell_tree::from_grid(cells);
        grid next = cells;
        ledger counters = ledger_of(cells, 3);
        naive_advance(setup, next, counters, 1);
        const state_counts fates = fates_in(setup, tree, setup.area(), 3).counts();
        const auto count = [&](fate kind) { return fates[static_cast<int>(kind)]; };
        EXPECT_TRUE(count(fate::born) == counters.births) << rule->name;
        EXPECT_TRUE(count(fate::too_few) + count(fate::too_many) + count(fate::dies) == counters.deaths)
            << rule->name;
        for (point at; at.y < 10; ++at.y)
            for (at.x = 0; at.x < 12; ++at.x) {
                ASSERT_EQ(next_cells(setup, tree, {at.x, at.y, 1, 1}, 3).cells()[0], next[at]) << rule->name;
                ASSERT_EQ(language_pack().translate(explain_cell(setup, tree, at, 3, true)).find("explain_"),
                          std::string::npos);
            }
    }
}

TEST(exercise, follows_its_seed_and_has_no_empty_answer) {
    for (const char* name : {"Life", "Seeds", "Revisited", "Brian's Brain", "WireWorld"})
        for (const int generations : {1, 4}) {
            const exercise made = random_exercise(rule_named(name), generations, 12, 7);
            EXPECT_EQ(made.questions, random_exercise(rule_named(name), generations, 12, 7).questions);
            EXPECT_NE(made.questions, random_exercise(rule_named(name), generations, 12, 8).questions);
            for (const grid& question : made.questions) {
                grid answer = question;
                ledger counters;
                naive_advance({made.rule, {}, answer.width(), answer.height()}, answer, counters,
                              generations);
                EXPECT_EQ(made.answer_to(question), answer);
                EXPECT_TRUE(total(answer.counts()) > 0);
            }
        }
    EXPECT_EQ(refusal_of([] { random_exercise(rule_named("B/S"), 1, 1, 1); }), "exercise_all_die");
}

TEST(exercise, takes_the_teacher_s_drawings_apart) {
    const exercise made = exercise_from_drawings(rule_named("Life"), 1, picture("ooo..oo/.....oo"));
    ASSERT_EQ(made.questions.size(), 2U);
    EXPECT_TRUE(total(made.questions[0].counts()) == 3);
    EXPECT_EQ(refusal_of([] { exercise_from_drawings(rule_named("Life"), 1, picture("ooo..o")); }),
              "exercise_drawing_dies");
}

TEST(exercise, reads_answers_as_pupils_type_them) {
    EXPECT_EQ(read_answer({{"x", " X ", 1.0, "1", 0.0, cell_value(), " "}}), picture("oooo..."));
    EXPECT_EQ(read_answer({{"yes"}}), std::nullopt);
}

} // namespace
} // namespace calclife::testing
