#include "app/sheets/rule_page.hpp"

#include "formats/rule_table/rule_table.hpp"
#include "formats/rule_table/table_cells.hpp"
#include "formats/rule_table/table_words.hpp"

namespace calclife::app {

namespace {

constexpr int spare_rows = 6;
constexpr int legend_states = 12;

void add_swatches(page& sheet, language_pack language, const rule_spec& rule, const rect& line,
                  const std::string& styles) {
    const std::int64_t top = add_paragraph(sheet, line, language.translate(say("rule_table_legend")));
    const std::int64_t count = rule.states <= line.width ? line.width : legend_states;
    for (state value = 0; value < count; ++value)
        sheet.add(one_cell({value % line.width, top + value / line.width}),
                  {give::swatch{value, styles}, give::format{"0"}, give::centred,
                   give::value{static_cast<double>(value)}});
}

} // namespace

page blank_rule_page(language_pack language, std::int64_t columns, const place& owner) {
    page sheet{language.translate(say("label_rule")), page_fit::wide_table};
    sheet.add({0, 0, columns, 1},
              {give::width{rule_column_pixels}, give::height{30}, give::name{rule_owner_name, false, owner}});
    sheet.add({0, 0, 2, 1}, {give::merged, give::value{language.translate(say("button_back_to_universe"))},
                             give::bold, give::centred, give::middle, give::lines{look::accent},
                             give::underline{look::accent, 53}, give::name{back_button_name}});
    return sheet;
}

std::int64_t add_paragraph(page& sheet, const rect& line, const std::string& words) {
    const auto lines = static_cast<int>(13 * std::ssize(words) / (2 * line.width * rule_column_pixels) + 1);
    sheet.add(line,
              {give::merged, give::value{words}, give::wrapped, give::middle, give::height{16 * lines + 12}});
    return line.bottom();
}

rule_page rule_table_page(language_pack language, const rule_spec& rule, const place& owner,
                          const table_options& options) {
    value_rows rows = write_rule_table(rule, language, options.width);
    const std::int64_t columns = std::ssize(rows.front());
    const bool names_states = options.width != table_width::plain || !rule.state_names.empty();
    rows.resize(rows.size() + spare_rows, std::vector<cell_value>(columns));
    const std::int64_t rule_rows = std::ssize(rows);
    if (names_states) {
        std::ranges::move(write_named_states(rule, language, columns), std::back_inserter(rows));
        rows.resize(rows.size() + spare_rows, std::vector<cell_value>(columns));
    }

    page sheet = blank_rule_page(language, columns, owner);
    std::int64_t top = 1;
    if (!options.introduction.empty())
        top = add_paragraph(sheet, {0, top, columns, 1}, options.introduction);
    message help = say("rule_table_help");
    if (columns > table_words::chance)
        help = say("explain_then", help, say("rule_table_help_chances"));
    if (columns > table_words::target)
        help = say("explain_then", help, say("rule_table_help_moves"));
    top = add_paragraph(sheet, {0, top, columns, 1}, language.translate(help));

    const rect table{0, top, columns, std::ssize(rows)};
    // Chances and shares have formats for numbers, so that they can be percentages or formulas.
    const rect shares{std::ssize(table_words::state_headers) - 1, top + rule_rows + 1, 1,
                      table.height - rule_rows - 1};
    std::vector<rect> numbers{{table_words::chance, top, 2, table.height}};
    if (names_states) {
        numbers.push_back(shares);
        sheet.add(shares, {give::format{"0.0%"}});
    }
    for (const auto& [at, formula] : options.formulas)
        numbers.push_back(one_cell({at.first, top + 1 + at.second}));
    for (const rect& typed : without(table, numbers))
        sheet.add(typed, {give::as_typed});
    for (std::int64_t x = 0; x < columns; ++x) {
        std::size_t longest = 0;
        for (const auto& row : rows)
            longest = std::max(longest, text_of(row[x]).size());
        sheet.add(one_cell({x, top}),
                  {give::width{std::clamp<int>(7 * longest, rule_column_pixels, 2 * rule_column_pixels)}});
    }
    sheet.add(table,
              {give::values{std::move(rows)}, give::shrunk, give::centred, give::middle, give::height{20}});
    for (const auto& [at, formula] : options.formulas)
        sheet.add(one_cell({at.first, top + 1 + at.second}), {give::formula{formula}});
    for (std::int64_t value = 0, y = shares.y; value < rule.states;
         y += rule.has_state(static_cast<int>(value++)) ? 1 : 0)
        if (options.share_formulas.contains(value))
            sheet.add(one_cell({shares.x, y}), {give::formula{options.share_formulas.at(value)}});
        else if (value == options.takes_the_rest && y > shares.y)
            sheet.add(one_cell({shares.x, y}),
                      {give::formula{"=1-SUM(" + address_of({shares.x, shares.y, 1, y - shares.y}) + ';' +
                                     address_of({shares.x, y + 1, 1, shares.bottom() - y - 1}) + ')'}});
    sheet.add({0, top, columns, rule_rows}, {give::lines{look::input, true}});
    sheet.add({0, top, columns, 1}, {give::heading});
    const auto choices = rule_table_choices(rule, language);
    for (std::int64_t x = 0; x < columns; ++x)
        if (!choices[x].empty())
            sheet.add({x, top + 1, 1, rule_rows - 1}, {give::suggestions{choices[x]}});
    if (names_states) {
        const rect states{0, top + rule_rows, std::ssize(table_words::state_headers),
                          table.height - rule_rows};
        sheet.add(states, {give::lines{look::input, true}});
        sheet.add({0, states.y, states.width, 1}, {give::heading});
        sheet.add({shares.x - 1, states.y + 1, 1, states.height - 1},
                  {give::suggestions{colour_names(language)}});
    } else {
        add_swatches(sheet, language, rule, {0, table.bottom(), columns, 1}, options.styles);
    }
    return {std::move(sheet), table};
}

} // namespace calclife::app
