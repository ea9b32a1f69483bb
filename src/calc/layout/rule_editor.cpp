#include "calc/layout/rule_editor.hpp"

#include "calc/layout/free_place.hpp"
#include "calc/layout/layout.hpp"
#include "calc/layout/line_writer.hpp"
#include "calc/layout/validation.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/undo.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rule_table/table_cells.hpp"
#include "formats/rule_table/table_words.hpp"

#include <com/sun/star/table/CellHoriJustify.hpp>

#include <numeric>

namespace calclife::calc {

namespace {

constexpr std::array column_pixels{76, 104, 88, 64, 56, 76, 80, 76};
constexpr int spare_rows = 6;
/// Those of the introduction, the help and the legend.
constexpr int lines_around = 15;
constexpr int legend_states = 12;

void add_legend(line_writer& lines, const office& host, const model_ref& model, const rule_spec& rule,
                const style_set& colours, std::int64_t columns) {
    lines.paragraph(host.translate(say("rule_table_legend")), 2 * line_writer::line_pixels);
    rect line;
    for (int value = 0; value < legend_states; ++value) {
        if (value % columns == 0)
            line = lines.take();
        const range_ref swatch = lines.field(line, value % columns);
        // A table has no colours of its own, whatever the rule that it came from had.
        set(swatch, {{"CellStyle", state_style(model, {}, value, colours)}});
        set(swatch, {{"NumberFormat", number_format(model, "0")},
                     {"HoriJustify", css::table::CellHoriJustify_CENTER}});
        write_cell(swatch->getCellByPosition(0, 0), static_cast<double>(value));
        if (value + 1 == columns && rule.states <= columns)
            break;
    }
}

} // namespace

std::string add_rule_table(const office& host, const model_ref& model, const range_ref& universe,
                           const rule_spec& rule, const table_options& options) {
    value_rows rows = write_rule_table(rule, host.user_language(), options.chances);
    const std::int64_t columns = std::ssize(rows.front());
    const bool names_states = options.chances || !rule.state_names.empty();
    rows.resize(rows.size() + spare_rows, std::vector<cell_value>(columns));
    const std::size_t rule_rows = rows.size();
    if (names_states) {
        std::ranges::move(write_named_states(rule, host.user_language(), columns), std::back_inserter(rows));
        rows.resize(rows.size() + spare_rows, std::vector<cell_value>(columns));
    }
    const sheet_ref sheet = sheet_of(universe);
    const point corner =
        free_place(model, sheet, area_of(universe).moved({options.further, 0}),
                   {columns, static_cast<int>(rows.size()) + lines_around,
                    std::accumulate(column_pixels.begin(), column_pixels.begin() + columns, 0)});
    for (std::int64_t x = 0; x < columns; ++x)
        set_column_pixels(range_at(sheet, {corner.x + x, 0, 1, 1}), column_pixels[x]);

    allocate_columns(model, range_at(sheet, {corner.x, corner.y, columns, 1}));
    line_writer lines(sheet, corner, columns);
    if (!options.introduction.empty())
        lines.paragraph(options.introduction, 5 * line_writer::line_pixels);
    const bool has_chances = columns > table_words::chance;
    const message help = has_chances
                             ? say("explain_then", say("rule_table_help"), say("rule_table_help_chances"))
                             : say("rule_table_help");
    // A table without chances is narrower, so its help takes more lines.
    lines.paragraph(host.translate(say("explain_then", help, say("rule_table_help_rows"))),
                    (has_chances ? 5 : 6) * line_writer::line_pixels);

    std::vector<rect> places;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const rect line = places.emplace_back(lines.take());
        // Chances keep Calc's own format, so that they can be percentages or formulas.
        format_as_typed(model, range_at(sheet, {line.x, line.y, table_words::required_columns, line.height}));
        set(range_at(sheet, line),
            {{"ShrinkToFit", true}, {"HoriJustify", css::table::CellHoriJustify_CENTER}});
        for (std::int64_t x = 0; x < columns; ++x) {
            const cell_ref cell = lines.field(line, x)->getCellByPosition(0, 0);
            if (x == table_words::chance && options.formulas.contains(y - 1))
                cell->setFormula(to_uno(options.formulas.at(y - 1)));
            else
                write_cell(cell, rows[y][x]);
        }
    }
    const auto part = [&](std::size_t first, std::size_t end, std::int64_t left, std::int64_t width) {
        return range_at(
            sheet, {corner.x + left, places[first].y, width, places[end - 1].bottom() - places[first].y});
    };
    const rect table = enclosing(places.front(), places.back());
    draw_lines(part(0, rule_rows, 0, columns), look::input, true);
    style_as_heading(part(0, 1, 0, columns));
    const auto choices = rule_table_choices(rule, host.user_language());
    for (std::int64_t x = 0; x < columns; ++x)
        if (!choices[x].empty())
            suggest(host, part(1, rule_rows, x, 1), choices[x]);
    if (names_states) {
        constexpr std::int64_t width = std::size(table_words::state_headers);
        draw_lines(part(rule_rows, rows.size(), 0, width), look::input, true);
        style_as_heading(part(rule_rows, rule_rows + 1, 0, width));
        suggest(host, part(rule_rows + 1, rows.size(), width - 1, 1), colour_names(host.user_language()));
    } else {
        add_legend(lines, host, model, rule, set_in_use(universe).value_or(""), columns);
    }
    std::string name = unused_name(model, sheet, "Life_Table");
    define_name(names_of(sheet), name, range_at(sheet, table));
    return name;
}

} // namespace calclife::calc
