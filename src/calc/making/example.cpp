#include "calc/making/example.hpp"

#include "calc/layout/free_place.hpp"
#include "calc/layout/layout.hpp"
#include "calc/layout/line_writer.hpp"
#include "calc/layout/rule_editor.hpp"
#include "calc/making/creation.hpp"
#include "calc/sheet/colours.hpp"
#include "core/text.hpp"
#include "formats/io/files.hpp"

#include <com/sun/star/table/CellHoriJustify.hpp>
#include <com/sun/star/table/CellVertJustify2.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>

namespace calclife::calc {

namespace {

constexpr int note_columns = 3;
constexpr int note_column_pixels = 88;
constexpr int characters_a_line = 40;

std::string replaced(std::string text, const std::string& mark, const std::string& by) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += by.size())
        text.replace(at, mark.size(), by);
    return text;
}

std::int64_t take_integer(std::string_view& words) {
    const std::int64_t number = text::take_number(words).value();
    words = text::trim(words);
    return number;
}

class example_builder {
public:
    example_builder(workbook& book, std::filesystem::path folder, std::optional<point> room)
        : book_(book), folder_(std::move(folder)), room_(room) {}

    void run(std::string_view word, std::string_view rest) {
        using action = void (example_builder::*)(std::string_view);
        static const std::map<std::string_view, action> actions{
            {"sheet", &example_builder::name_sheet}, {"universe", &example_builder::add_universe},
            {"rule", &example_builder::set_rule},    {"edges", &example_builder::set_edges},
            {"speed", &example_builder::set_speed},  {"place", &example_builder::place},
            {"file", &example_builder::place_file},  {"table", &example_builder::add_table},
            {"grid", &example_builder::add_grid},    {"text", &example_builder::add_text},
            {"head", &example_builder::add_heading}, {"row", &example_builder::add_row},
            {"rows", &example_builder::add_rows}};
        (this->*actions.at(word))(rest);
        if (universe_)
            universe_->session->check();
    }

private:
    /// Text that starts with `@` is the id of a string.
    std::string said(std::string_view words) const {
        words = text::trim(words);
        return text::take(words, "@") ? book_.host().translate(say(words)) : std::string(words);
    }
    sheet_ref sheet() const { return universe_->sheet.sheet(); }
    rect area() const { return universe_->sheet.range(); }

    void name_sheet(std::string_view rest) { sheet_name_ = said(rest); }

    void add_universe(std::string_view rest) {
        universe_ = new_universe(book_, {.columns = take_integer(rest),
                                         .rows = take_integer(rest),
                                         .cell_size = static_cast<int>(text::integer(rest).value_or(0)),
                                         .sheet_name = sheet_name_,
                                         .room_beside = notes_pixels,
                                         .room = room_});
        last_grid_ = area();
        notes_.reset();
    }

    void set_rule(std::string_view rest) { universe_->sheet.write(slot::rule, said(rest)); }
    void set_edges(std::string_view rest) { universe_->sheet.write(slot::edges, said(rest)); }
    void set_speed(std::string_view rest) {
        universe_->sheet.write(slot::speed, static_cast<double>(take_integer(rest)));
    }

    void place(std::string_view rest) {
        const point middle{take_integer(rest), take_integer(rest)};
        stamp(*universe_->session, pattern_from_text(rest).content, middle);
    }

    void place_file(std::string_view rest) {
        const pattern content = pattern_from_file(folder_ / rest).content;
        const rect box = content.cells.bounds();
        stamp(*universe_->session, content, {box.x + box.width / 2, box.y + box.height / 2});
    }

    void add_table(std::string_view rest) {
        universe_->sheet.write(slot::rule,
                               add_rule_table(book_.host(), book_.model(), universe_->sheet.cells(),
                                              *universe_->session->setup().rule, said(rest)));
    }

    void add_grid(std::string_view rest) {
        const auto parts = text::split(rest, '#');
        const rect block = last_grid_.moved({last_grid_.width + 2, 0});
        const range_ref cells = range_at(sheet(), block);
        for (std::int64_t y = 0; y < block.height; ++y)
            for (std::int64_t x = 0; x < block.width; ++x) {
                const point own = area().corner() + point{x, y};
                std::string formula =
                    replaced(std::string(text::trim(parts.at(1))), "{cell}", cell_name(own));
                formula = replaced(formula, "{around}",
                                   cell_name(own - point{1, 1}) + ':' + cell_name(own + point{1, 1}));
                formula = replaced(formula, "{left}", cell_name(last_grid_.corner() + point{x, y}));
                cells->getCellByPosition(x, y)->setFormula(to_uno(formula));
            }
        set_column_pixels(range_at(sheet(), {block.x - 1, 0, 1, 1}), 12);
        set_column_pixels(range_at(sheet(), {block.right(), 0, 2, 1}), 6);
        set(as<css::table::XColumnRowRange>(cells)->getColumns(),
            {{"Width",
              get<sal_Int32>(
                  as<css::table::XColumnRowRange>(universe_->sheet.cells())->getColumns()->getByIndex(0),
                  "Width")}});
        set(cells, {{"HoriJustify", css::table::CellHoriJustify_CENTER},
                    {"VertJustify", css::table::CellVertJustify2::CENTER}});
        if (parts.size() > 2) {
            set(cells, {{"CellStyle", dead_style(book_.model())}});
            colour_as_life(book_.model(), cells);
        }
        draw_lines(cells, look::line, true);
        draw_lines(cells, look::frame, false);
        const auto titles = text::split(parts[0], '/');
        if (titles.size() > 1)
            write_cell(sheet()->getCellByPosition(area().x - 1, 0), said(titles.front()));
        const cell_ref title = sheet()->getCellByPosition(block.x, 0);
        write_cell(title, said(titles.back()));
        set(title, {{"VertJustify", css::table::CellVertJustify2::CENTER}});
        last_grid_ = block;
    }

    line_writer& notes() {
        if (!notes_) {
            const point corner = free_place(book_.model(), sheet(), area(), {.columns = note_columns});
            set_column_pixels(range_at(sheet(), {corner.x, 0, note_columns, 1}), note_column_pixels);
            notes_.emplace(sheet(), corner, note_columns);
        }
        return *notes_;
    }

    void add_text(std::string_view rest) {
        const std::string words = said(rest);
        notes().paragraph(
            words, (static_cast<int>(words.size()) / characters_a_line + 2) * line_writer::line_pixels - 8);
    }

    rect write_row(std::string_view rest) {
        const rect line = notes().take();
        const auto fields = text::split(rest, '#');
        set(range_at(sheet(), line),
            {{"HoriJustify", css::table::CellHoriJustify_CENTER}, {"ShrinkToFit", true}});
        for (std::int64_t x = 0; x < std::ssize(fields); ++x) {
            const rect field{line.x + x, line.y, x + 1 == std::ssize(fields) ? note_columns - x : 1,
                             line.height};
            notes().joined(field)->getCellByPosition(0, 0)->setFormula(to_uno(said(fields[x])));
        }
        return line;
    }

    void add_heading(std::string_view rest) { style_as_heading(range_at(sheet(), write_row(rest))); }
    void add_row(std::string_view rest) { write_row(rest); }
    void add_rows(std::string_view rest) {
        const std::int64_t last = take_integer(rest);
        for (std::int64_t n = 1; n <= last; ++n)
            write_row(replaced(std::string(rest), "{n}", std::to_string(n)));
    }

    workbook& book_;
    std::filesystem::path folder_;
    std::optional<point> room_;
    std::string sheet_name_;
    std::shared_ptr<bound_universe> universe_;
    rect last_grid_;
    std::optional<line_writer> notes_;
};

} // namespace

void build_example(workbook& book, const std::filesystem::path& source, std::optional<point> room) {
    example_builder builder(book, source.parent_path(), room);
    const std::string content = replaced(read_whole_file(source), "\n  ", " ");
    for (std::string_view rest = content; !rest.empty();) {
        const std::string_view line = text::take_line(rest);
        const std::size_t space = std::min(line.find(' '), line.size());
        if (!line.empty())
            builder.run(line.substr(0, space), text::trim(line.substr(space)));
    }
    for (const auto& universe : book.universes().present())
        universe->session->tick();
}

} // namespace calclife::calc
