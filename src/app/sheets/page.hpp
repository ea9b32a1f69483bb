#pragma once

// What is to be written on a sheet, as a value: a list of areas, each with what it is given.

#include "core/cell_value.hpp"
#include "core/place.hpp"
#include "drawing/pixel_buffer.hpp"
#include "engine/rule.hpp"

namespace calclife::app {

/// Cells that hold text get lines, but no fill and no text colour. Only then can they be read in every theme:
/// high contrast drops fills and keeps text colours, and a dark theme may do the opposite.
namespace look {
constexpr colour frame = 0x55637A;
constexpr colour paper = 0xFFFFFF;
constexpr colour accent = 0x3B7DDD;
constexpr colour input = 0xE0A010;
/// Between the cells of a universe, and between the lines of a panel or a table.
constexpr colour line = 0xD3DAE6;
constexpr colour ruling = 0xAEB7C6;
} // namespace look

/// A native chart of some columns of a table against its first column.
struct chart_spec {
    /// The columns that it shows.
    int first = 1;
    int count = 1;
    /// One for each column, or none for the office's own.
    std::vector<colour> colours;
    /// Whether each value has a dot.
    bool dots = false;
    /// Whether the values are shares, whose axis goes from 0 to 1.
    bool shares = false;
    message title;
    /// That of the upright axis. The other has the heading of the first column.
    message measure;
};

/// What an area can be given. Sizes are in pixels at 100% and 96 dpi.
namespace give {

enum style {
    merged,
    bold,
    not_bold,
    left,
    centred,
    right,
    top,
    middle,
    wrapped,
    shrunk,
    indented,
    /// Bold text over a thick line.
    heading,
    /// The small type and the margins of a line beside a universe.
    text_line,
    /// Calc takes what is typed there as it is: never for a date, and with no AutoCorrect.
    as_typed,
    unlocked,
    hidden_columns,
    fitted_columns,
    new_page,
    /// It is seen on the screen alone.
    unprinted,
    /// Nothing else of the sheet is printed.
    print_area,
    /// The style of a universe's cells, which hides their values.
    universe_style,
    /// The colours of a rule with two states.
    life_colours,
};

/// It goes in the first cell. Text stays text.
struct value {
    cell_value content;
};
/// They go from the first cell on.
struct values {
    value_rows rows;
};
/// It is in the API's spelling, and goes in the first cell.
struct formula {
    std::string text;
};
struct array_formula {
    std::string text;
};
/// A name of this sheet or of the whole document. It stands for the area, unless it has a `target`.
struct name {
    std::string text;
    bool global = false;
    place target;
};
struct font {
    float points = 0;
};
/// The code is written as in English, and the format follows the office's locale.
struct format {
    std::string code;
};
struct fill {
    colour shade = 0;
};
/// Thin lines round the cells and, if `inside`, between them.
struct lines {
    colour shade = 0;
    bool inside = false;
};
/// The width is in hundredths of a millimetre.
struct underline {
    colour shade = 0;
    int width = 2;
};
struct width {
    int pixels = 0;
};
/// The columns become as wide as that one.
struct width_of {
    std::int64_t column = 0;
};
/// The rows become as high as that one.
struct height_of {
    std::int64_t row = 0;
};
struct height {
    int pixels = 0;
};
/// A drop-down list that forbids no other value.
struct suggestions {
    std::vector<std::string> choices;
};
/// The cell style of a state, from that set of styles.
struct swatch {
    state shown = 0;
    std::string styles;
};
/// A cell that equals one of the formulas gets the colour of the state beside it.
struct colours {
    std::shared_ptr<const rule_spec> rule;
    std::vector<std::pair<std::string, state>> cases;
};
/// A line of text that lies over the sheet, centred on the first cell.
struct label {
    std::string text;
};
/// It lies in the first cell, and goes with it when rows are sorted.
struct picture {
    pixel_buffer pixels;
};
/// It starts at `offset` from the first cell.
struct chart {
    chart_spec shown;
    /// It has a row of headings.
    rect table;
    /// That of the table, if it is another.
    std::optional<int> sheet;
    point offset;
    point size;
    /// The name of the table, if that will grow and the chart with it.
    std::string follows;
};

using setting =
    std::variant<style, value, values, formula, array_formula, name, font, format, fill, lines, underline,
                 width, width_of, height, height_of, suggestions, swatch, colours, label, picture, chart>;

} // namespace give

enum class page_fit {
    /// All on one page, with the paper on its side.
    whole,
    /// As wide as such a page, and as long as need be.
    wide_table,
    /// The same with the paper upright.
    worksheet,
};

struct page {
    /// For a new sheet: its name, which gets a number if it is taken, and how it is printed.
    std::string title;
    std::optional<page_fit> fit;
    bool hidden = false;
    /// For the first of some sheets of results: the rows that stay in sight while its table scrolls.
    std::int64_t frozen_rows = 0;
    /// They are given in this order.
    std::vector<std::pair<rect, give::setting>> settings;

    void add(const rect& area, std::initializer_list<give::setting> given) {
        for (const give::setting& one : given)
            settings.emplace_back(area, one);
    }
    /// Writes `rows` from `corner` on, and returns their area.
    rect add_values(point corner, value_rows rows) {
        const rect area{corner.x, corner.y, std::ssize(rows.front()), std::ssize(rows)};
        settings.emplace_back(area, give::values{std::move(rows)});
        return area;
    }
};

/// The part of a number format that shows those words.
std::string literal_format(std::string words);
/// Such as `B3:D4`.
std::string address_of(const rect& area);
/// What goes before an address on that sheet, such as `'My sheet'.`.
std::string sheet_prefix(const std::string& sheet_name);

} // namespace calclife::app
