#pragma once

// The sheet that holds a universe's rule. It has two names of its own.

#include "app/sheets/page.hpp"
#include "core/language.hpp"
#include "formats/rule_table/rule_table.hpp"

namespace calclife::app {

/// The cells of the universe that the sheet belongs to.
constexpr const char* rule_owner_name = "Life_RuleUniverse";
/// The button that leads back there.
constexpr const char* back_button_name = "Life_RuleBack";

constexpr int rule_column_pixels = 112;

/// A sheet with that many columns, and only the button in its first row.
page blank_rule_page(language_pack language, std::int64_t columns, const place& owner);
/// Fills one row of it with a paragraph, and returns the next row.
std::int64_t add_paragraph(page& sheet, const rect& line, const std::string& words);

struct table_options {
    /// Unless this is plain, it also has a block that names the states, even if the rule needs none.
    table_width width = table_width::plain;
    /// Empty for the usual one.
    std::string name;
    /// A paragraph to stand over it.
    std::string introduction;
    /// Formulas, by their column and by the row of the rule, counted from 0.
    std::map<std::pair<std::int64_t, std::int64_t>, std::string> formulas;
    /// Those of the states' shares.
    std::map<state, std::string> share_formulas;
    /// A state whose share is a formula for what the others leave.
    std::optional<state> takes_the_rest;
    /// The set of styles that the universe gets its colours from.
    std::string styles;
};

struct rule_page {
    page sheet;
    /// The table, with its header and its spare rows.
    rect table;
};

/// A rule as a table in ordinary cells, with help, drop-downs, spare rows and a legend. Refuses a rule that
/// is no table.
rule_page rule_table_page(language_pack language, const rule_spec& rule, const place& owner,
                          const table_options& options);

} // namespace calclife::app
