// The formats of older programs: Life 1.05, Life 1.06 and MCell.

#include "formats/larger_than_life.hpp"
#include "formats/pattern_reading.hpp"
#include "formats/text.hpp"

namespace calclife::reading {

namespace {

/// What the lines of an MCell file say about its rule.
struct mcell_settings {
    std::string game = "life";
    std::string rule;
    std::string golly_rule;
    std::string board;
    bool wraps = false;

    /// Returns whether the rule has two states; MCell then uses the others to show a cell's age.
    bool apply(pattern& into) const {
        if (golly_rule.empty() && game != "life" && game != "generations" && game != "largerthanlife")
            throw error("pattern_mcell_game", text::excerpt(game));
        set_rule(into, golly_rule.empty() ? rule : golly_rule);
        if (const auto sides = text::split(board, 'x'); sides.size() == 2 && !into.bounds)
            set_rule(into, (wraps ? ":T" : ":P") + std::string(sides[0]) + "," + std::string(sides[1]));
        const auto wide = parse_larger_than_life(text::without_spaces(into.rule_text.value_or("")));
        return wide ? wide->states == 2 : game == "life" && golly_rule.empty();
    }
};

} // namespace

pattern read_life(std::string_view text) {
    pattern read{.positioned = true};
    cell_sink cells;
    point row;
    bool drawing = false;
    while (!text.empty()) {
        const std::string_view line = unquoted(text::take_line(text));
        if (line == "#N") {
            read.rule_text = "B3/S23";
        } else if (line == "#P" || line.starts_with("#P ") || line.starts_with("#P\t")) {
            const auto corner = line == "#P" ? point{} : read_point(line.substr(2));
            if (!corner)
                throw error("pattern_bad_line", text::excerpt(line));
            row = *corner;
            drawing = false;
        } else if (line.starts_with('#')) {
            read_hash_line(read, line);
        } else if (line.find_first_not_of(".*Oo") == text::npos) {
            for (std::size_t x = 0; x < line.size(); ++x)
                cells.add({row.x + static_cast<std::int64_t>(x), row.y}, line[x] == '.' ? 0 : 1);
            drawing = drawing || !line.empty();
            row.y += static_cast<int>(drawing);
        } else if (const auto at = read_point(line)) {
            cells.add(*at, 1);
        } else if (line == "```" || line == "[/code]") {
            break;
        } else {
            throw error("pattern_bad_line", text::excerpt(line));
        }
    }
    read.cells = std::move(cells).finish();
    return read;
}

pattern read_mcell(std::string_view text) {
    pattern read;
    mcell_settings settings;
    std::string body;
    while (!text.empty()) {
        std::string_view line = unquoted(text::take_line(text));
        if (text::take(line, "#L ") || text::take(line, "#L\t"))
            body += line;
        else if (text::take(line, "#GAME"))
            settings.game = text::fold(line.substr(0, 100));
        else if (text::take(line, "#RULE"))
            settings.rule += text::trim(line);
        else if (text::take(line, "#GOLLY"))
            settings.golly_rule = text::trim(line);
        else if (text::take(line, "#BOARD"))
            settings.board = text::lower(line.substr(0, 100));
        else if (text::take(line, "#WRAP"))
            settings.wraps = text::trim(line) == "1";
        else if (line.starts_with("#D ") || line.starts_with("#N "))
            read_hash_line(read, line);
    }
    run_decoder runs('a');
    if (settings.apply(read))
        runs.use_two_states();
    runs.read(body);
    if (runs.inside_run())
        throw error("pattern_truncated");
    read.cells = std::move(runs).finish();
    return read;
}

} // namespace calclife::reading
