// The format of David Bell's dbLife: a picture of dots and letters, in which a number repeats the next one.

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/patterns/pattern_format.hpp"
#include "formats/patterns/pattern_reading.hpp"

namespace calclife {

namespace {

using namespace reading;

/// Such as `1k2h@!`, which moves the cursor to where the picture starts.
bool is_move(std::string_view line) {
    return line.ends_with("@!") && line.find_first_not_of("0123456789hjkl@!") == text::npos;
}

void read_row(cell_sink& cells, std::string_view line, std::int64_t y) {
    for (std::int64_t x = 0; !line.empty(); line.remove_prefix(1)) {
        const std::int64_t count = text::take_number(line).value_or(1);
        if (line.empty() || std::string_view(".Oo*").find(line[0]) == text::npos)
            throw error("pattern_bad_character", text::excerpt(line));
        if (count > max_run_length)
            throw error("pattern_run_too_long", max_run_length);
        cells.add({x, y}, line[0] == '.' ? 0 : 1, count);
        x += count;
    }
}

std::optional<pattern> read_dblife(std::string_view line, std::string_view /*rest*/, std::string_view all) {
    if (!is_move(line) && !(line.starts_with("! \"") && line.find("\" (cells ") != text::npos))
        return std::nullopt;
    pattern read;
    cell_sink cells;
    for (std::int64_t y = 0; !all.empty();) {
        line = unquoted(text::take_line(all));
        if (line.starts_with('!'))
            add_comment(read, line.substr(1));
        else if (is_move(line) && y > 0)
            throw error("pattern_bad_line", text::excerpt(line));
        else if (!is_move(line) && (y > 0 || !line.empty()))
            read_row(cells, line, y++);
    }
    read.cells = std::move(cells).finish();
    return read;
}

} // namespace

const pattern_format dblife_format{.label = std::string("dbLife"), .read_at_header = read_dblife};

} // namespace calclife
