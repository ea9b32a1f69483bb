// Pictures and grids: one line of text for each row of cells.
//
// Nothing announces these formats, so each dialect is tried on the first lines, and the one that reads the
// most of them is used. Lines that are mostly something else are titles or remarks, and may come before
// and after the rows. A line that is nearly a row, or a remark between two rows, is refused: passing
// over it would give a different pattern.

#include "core/text.hpp"
#include "formats/patterns/cell_reading.hpp"
#include "formats/patterns/pattern_reading.hpp"

#include <algorithm>

namespace calclife::reading {

namespace {

constexpr std::string_view dead_marks = "._-0·□◻⬜░○";
constexpr std::string_view live_marks = "Oo*Xx#@+■█▪◼◾⬛●•";

struct dialect {
    enum class kind { separated, spaced_numbers, marks, digits };

    kind form;
    char separator = 0;
    /// Dead cells have no mark of their own.
    bool spaces_are_dead = false;
};

struct row {
    std::vector<state> cells;
    /// Counts of what is not blank.
    std::size_t understood = 0;
    std::size_t foreign = 0;
    bool has_dead_mark = false;

    void add(std::optional<state> value) {
        cells.push_back(value.value_or(0));
        ++(value ? understood : foreign);
    }
};

std::optional<state> read_field(std::string_view field) {
    if (field.size() == 1 && text::is_digit(field[0]))
        return field[0] - '0';
    if (field.size() > 4 && text::is_digit(field[0]) && (field.ends_with("e+00") || field.ends_with("E+00")))
        field.remove_suffix(4);
    if (field.size() > 1 && field[0] == '0' && text::is_digit(field[1]))
        return std::nullopt;
    if (text::character_size(field) == field.size() && dead_marks.find(field) != text::npos)
        return 0;
    if (text::character_size(field) == field.size() && live_marks.find(field) != text::npos)
        return 1;
    return read_mark(field);
}

row read_fields(std::string_view line, char separator) {
    row read;
    while (!line.empty()) {
        const std::size_t closing = line[0] == '"' ? line.find('"', 1) : 0;
        const std::size_t end = std::min(line.find(separator, closing), line.size());
        std::string_view field = text::trim(line.substr(0, end));
        line.remove_prefix(std::min(end + 1, line.size()));
        if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
            field = text::trim(field.substr(1, field.size() - 2));
        if (!field.empty()) {
            read.add(separator == ' ' && !text::is_digit(field[0]) ? std::nullopt : read_field(field));
            read.has_dead_mark = read.has_dead_mark || read.cells.back() == 0;
        } else if (separator != ' ') {
            read.cells.push_back(0);
        }
    }
    return read;
}

row read_picture(std::string_view line, const dialect& style) {
    row read;
    if (!style.spaces_are_dead)
        line = unquoted(line);
    while (!line.empty()) {
        const std::string_view mark = line.substr(0, std::max<std::size_t>(text::character_size(line), 1));
        line.remove_prefix(mark.size());
        if (mark == "\ufe0f")
            continue;
        if (text::leading_space(mark) > 0) {
            if (style.spaces_are_dead)
                read.cells.push_back(0);
        } else if (dead_marks.find(mark) != text::npos) {
            read.add(0);
            read.has_dead_mark = true;
        } else if (mark == "…") { // What autocorrection makes of three dots.
            read.cells.insert(read.cells.end(), 3, 0);
            ++read.understood;
            read.has_dead_mark = true;
        } else if (style.form == dialect::kind::digits) {
            read.add(text::is_digit(mark[0]) ? std::optional<state>(mark[0] - '0') : std::nullopt);
        } else {
            read.add(live_marks.find(mark) != text::npos ? std::optional<state>(1) : std::nullopt);
        }
    }
    return read;
}

row read_row(std::string_view line, const dialect& style) {
    return style.separator != 0 ? read_fields(line, style.separator) : read_picture(line, style);
}

std::optional<dialect> choose_dialect(std::string_view all) {
    using enum dialect::kind;
    std::optional<dialect> best;
    std::size_t best_score = 0;
    for (dialect style : {dialect{separated, '\t'},
                          {separated, ';'},
                          {separated, ','},
                          {separated, '|'},
                          {spaced_numbers, ' '},
                          {marks},
                          {digits}}) {
        std::size_t score = 0;
        std::size_t budget = 1 << 18;
        bool separates = style.separator == 0;
        bool dead_marked = false;
        for (std::string_view rest = all; !rest.empty() && budget > 0;) {
            const std::string_view line = text::take_line(rest).substr(0, budget);
            if (line.starts_with('!'))
                continue;
            budget -= std::min(budget, line.size() + 1);
            const row read = read_row(line, style);
            if (read.foreign > 0 || read.understood == 0)
                continue;
            ++score;
            separates = separates || read.cells.size() > 1;
            dead_marked = dead_marked || read.has_dead_mark;
        }
        style.spaces_are_dead = !dead_marked;
        if (separates && score > best_score) {
            best = style;
            best_score = score;
        }
    }
    return best;
}

/// Plaintext has no place for a rule or a position, so they are written as remarks.
std::optional<point> read_remark(pattern& into, std::string_view words) {
    words = text::trim(words);
    if (text::take(words, "Name:"))
        return read_hash_line(into, "#N " + std::string(words));
    if (text::take(words, "Rule:"))
        set_rule(into, words);
    else if (words.starts_with("#CXRLE"))
        return read_hash_line(into, words);
    else
        add_comment(into, words);
    return std::nullopt;
}

} // namespace

bool mostly_rows(std::string_view text) {
    const auto style = choose_dialect(text);
    std::size_t rows = 0;
    std::size_t others = 0;
    while (style && !text.empty()) {
        const std::string_view line = text::take_line(text);
        const row found = read_row(line, *style);
        if (found.foreign == 0)
            rows += static_cast<int>(found.understood > 0);
        else if (!unquoted(line).starts_with('!') && !unquoted(line).starts_with('#'))
            ++others;
    }
    return 2 * rows > others;
}

pattern read_rows(std::string_view text) {
    const auto style = choose_dialect(text);
    if (!style)
        throw error("not_a_pattern");
    pattern read;
    cell_sink cells;
    std::optional<point> corner;
    std::optional<std::string_view> remark_after_rows;
    std::int64_t y = 0;
    while (!text.empty()) {
        const std::string_view line = text::take_line(text);
        const std::string_view bare = unquoted(line);
        // A grid that writes its zeros would also write those of an empty row.
        if (bare.empty() && style->separator != 0 && !style->spaces_are_dead &&
            (style->separator != '\t' || line.find('\t') == text::npos))
            continue;
        const row found = bare.starts_with('!') ? row{.foreign = 1} : read_row(line, *style);
        if (found.foreign == 0) {
            if (found.understood > 0 && remark_after_rows)
                throw error("pattern_bad_line", text::excerpt(*remark_after_rows));
            for (std::size_t x = 0; x < found.cells.size(); ++x)
                cells.add({static_cast<std::int64_t>(x), y}, found.cells[x]);
            y += static_cast<int>(y > 0 || found.understood > 0);
        } else if (bare.starts_with('!') ||
                   (bare.starts_with('#') && found.understood <= found.foreign + 1)) {
            const auto given =
                bare[0] == '!' ? read_remark(read, bare.substr(1)) : read_hash_line(read, bare);
            corner = given ? given : corner;
        } else if (found.understood > found.foreign) {
            throw error("pattern_bad_line", text::excerpt(line));
        } else if (y > 0) {
            remark_after_rows = line;
        }
    }
    read.cells = std::move(cells).finish().moved(corner.value_or(point{}));
    read.positioned = corner.has_value();
    return read;
}

} // namespace calclife::reading
