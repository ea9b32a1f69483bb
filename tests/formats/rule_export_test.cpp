#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_export.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/checks.hpp"
#include "support/golly.hpp"
#include "support/naive.hpp"
#include "support/random.hpp"
#include "support/system.hpp"

#include <gtest/gtest.h>

namespace calclife::testing {
namespace {

void expect_golly_to_agree(const rule_spec& rule, generator& random) {
    grid cells = random.cells(24, 18, rule.states, 50);
    for (state& value : cells.cells())
        value = rule.has_state(value) ? value : 1;
    const scratch_folder folder;
    write_file(folder / "Mine.rule", write_rule_file(rule, "Mine"));
    write_file(folder / "soup.rle", golly_rle(cells, "Mine:T24,18"));
    ledger counters = ledger_of(cells);
    naive_advance({std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, 24, 18}, cells, counters, 5);
    EXPECT_EQ(golly_cells("RuleLoader", folder / "soup.rle", 5), cropped(cells)) << rule.name;
}

TEST(rule_export, is_run_by_golly_to_the_same_cells) {
    generator random(3);
    for (const char* name :
         {"Revisited", "LifeHistory", "WireWorld", "Ulam", "B2/S34H", "2a34/2-i3/4", "W30", "012345/1/256"})
        expect_golly_to_agree(parse_rule(name), random);
    for (int tried = 0; tried < 25;) {
        const rule_spec rule = random.table_rule(random.between(2, 6));
        if (rule.transitions.size() == 1 && !rule.births_from_nothing()) {
            expect_golly_to_agree(rule, random);
            ++tried;
        }
    }
}

TEST(rule_export, refuses_what_a_rule_file_cannot_express) {
    const auto refusal = [](const char* rule, const char* name) {
        return refusal_of([&] { write_rule_file(parse_rule(rule), name); });
    };
    EXPECT_EQ(refusal("AlienSnow", "Mine"), "export_has_phases");
    EXPECT_EQ(refusal("Bosco", "Mine"), "export_too_wide");
    EXPECT_EQ(refusal("B0/S8", "Mine"), "export_births_from_nothing");
    EXPECT_EQ(refusal("Life", "My rule"), "export_bad_name");
    std::vector<rule_row> rows(40);
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i] = {.from = live_states(), .counting = state_set().set(i + 1), .counts = 2, .to = 1};
    EXPECT_EQ(refusal_of([&] { write_rule_file(rule_from_table("Many", 41, rows), "Many"); }),
              "export_too_intricate");
}

TEST(rule_export, uses_a_rule_string_where_there_is_one_and_a_file_after_the_cells_elsewhere) {
    EXPECT_EQ(make_portable(parse_rule("Brian's Brain"), {}).name, "/2/3");
    EXPECT_EQ(make_portable(parse_rule("WireWorld"), {}).file, "");
    const portable_rule revisited = make_portable(parse_rule("Revisited"), {});
    const pattern written{.cells = cell_tree::from_grid(picture("134")),
                          .rule_text = revisited.name,
                          .rule_file = revisited.file};
    const pattern read = read_pattern(write_pattern(written, rle_format, 5));
    EXPECT_EQ(read.rule_text, "Revisited");
    EXPECT_EQ(parse_rule_file(read.rule_file).states, 5);
    EXPECT_EQ(read.cells.read({0, 0, 3, 1}), picture("134"));
}

} // namespace
} // namespace calclife::testing
