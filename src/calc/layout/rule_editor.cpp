#include "calc/layout/rule_editor.hpp"

#include "calc/layout/free_place.hpp"
#include "calc/layout/layout.hpp"
#include "calc/layout/line_writer.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/undo.hpp"
#include "formats/rule_table/rule_table.hpp"

#include <com/sun/star/table/CellHoriJustify.hpp>

#include <numeric>

namespace calclife::calc {

namespace {

constexpr std::array column_pixels{58, 112, 92, 76, 58, 56};
constexpr std::int64_t columns = column_pixels.size();
constexpr int spare_rows = 6;
/// Those of the introduction, the help and the legend.
constexpr int lines_around = 13;
constexpr int legend_states = 12;

void add_legend(line_writer& lines, const office& host, const model_ref& model, const rule_spec& rule,
                const style_set& colours) {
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
                           const rule_spec& rule, const std::string& introduction) {
    value_rows rows = write_rule_table(rule, host.user_language());
    rows.resize(rows.size() + spare_rows, std::vector<cell_value>(columns));
    const sheet_ref sheet = sheet_of(universe);
    const point corner = free_place(model, sheet, area_of(universe),
                                    {columns, static_cast<int>(rows.size()) + lines_around,
                                     std::accumulate(column_pixels.begin(), column_pixels.end(), 0)});
    for (std::int64_t x = 0; x < columns; ++x)
        set_column_pixels(range_at(sheet, {corner.x + x, 0, 1, 1}), column_pixels[x]);

    allocate_columns(model, range_at(sheet, {corner.x, corner.y, columns, 1}));
    line_writer lines(sheet, corner, columns);
    if (!introduction.empty())
        lines.paragraph(introduction, 5 * line_writer::line_pixels);
    lines.paragraph(host.translate(say("rule_table_help")), 4 * line_writer::line_pixels);
    rect table;
    std::int64_t header_height = 0;
    for (const auto& row : rows) {
        const rect line = lines.take();
        const range_ref cells = range_at(sheet, line);
        format_as_typed(model, cells);
        set(cells, {{"ShrinkToFit", true}, {"HoriJustify", css::table::CellHoriJustify_CENTER}});
        if (table.empty())
            header_height = line.height;
        for (std::int64_t x = 0; x < columns; ++x)
            write_cell(lines.field(line, x)->getCellByPosition(0, 0), row[x]);
        table = enclosing(table, line);
    }
    draw_lines(range_at(sheet, table), look::input, true);
    style_as_heading(range_at(sheet, {table.x, table.y, table.width, header_height}));
    const auto choices = rule_table_choices(rule, host.user_language());
    for (std::int64_t x = 0; x < columns; ++x)
        suggest(range_at(sheet, {table.x + x, table.y + header_height, 1, table.height - header_height}),
                choices[x]);
    add_legend(lines, host, model, rule, set_in_use(universe).value_or(""));

    std::string name = unused_name(model, sheet, "Life_Table");
    define_name(names_of(sheet), name, range_at(sheet, table));
    return name;
}

} // namespace calclife::calc
