#include "formats/files.hpp"
#include "formats/macrocell.hpp"
#include "formats/pattern.hpp"
#include "formats/rule_text.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::size_t max_line = 70;

void check_size(const std::string& written) {
    if (written.size() > max_file_bytes)
        throw error("pattern_too_large_to_write");
}

/// Visits the live cells in reading order, in memory that follows the leaves rather than the cells.
template <typename Visit>
void for_each_cell(const cell_tree& cells, Visit visit) {
    std::vector<std::pair<point, const cell_tree::leaf*>> leaves;
    cells.for_each_leaf(cells.bounds(), [&](point corner, const cell_tree::leaf& square) {
        if (leaves.size() == max_listed_squares / 4)
            throw error("pattern_too_large_to_write");
        leaves.emplace_back(corner, &square);
    });
    // The walk meets the leaves of one band from west to east.
    std::stable_sort(leaves.begin(), leaves.end(),
                     [](const auto& a, const auto& b) { return a.first.y < b.first.y; });
    for (auto band = leaves.begin(); band != leaves.end();) {
        const auto end =
            std::find_if(band, leaves.end(), [&](const auto& one) { return one.first.y != band->first.y; });
        for (int y = 0; y < cell_tree::leaf_side; ++y)
            for (auto one = band; one != end; ++one)
                for (int x = 0; x < cell_tree::leaf_side; ++x)
                    if (const state value = (*one->second)[y * cell_tree::leaf_side + x]; value != 0)
                        visit(one->first + point{x, y}, value);
        band = end;
    }
}

std::string one_line(std::string_view prefix, std::string words) {
    std::replace_if(
        words.begin(), words.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return std::string(prefix) + words + '\n';
}

/// Empty if the pattern says nothing about its rule or its edges.
std::string rule_and_suffix(const pattern& source) {
    if (!source.bounds)
        return source.rule_text.value_or("");
    return source.rule_text.value_or("B3/S23") + ':' + suffix_text(*source.bounds);
}

std::string rule_line(std::string_view prefix, const pattern& source) {
    const std::string words = rule_and_suffix(source);
    return words.empty() ? words : one_line(prefix, words);
}

std::string notes(const pattern& source, std::string_view name_prefix, std::string_view comment_prefix) {
    std::string lines = source.name.empty() ? "" : one_line(name_prefix, source.name);
    for (const std::string& comment : source.comments)
        lines += one_line(comment_prefix, comment);
    return lines;
}

std::string extended_line(std::string_view prefix, std::optional<point> corner,
                          std::optional<big> generation) {
    std::string words;
    if (corner)
        words += " Pos=" + std::to_string(corner->x) + ',' + std::to_string(corner->y);
    if (generation)
        words += " Gen=" + to_string(*generation);
    return words.empty() ? words : one_line(prefix, "#CXRLE" + words);
}

std::optional<point> corner_of(const pattern& source) {
    return source.positioned ? std::optional(source.cells.bounds().corner()) : std::nullopt;
}

/// Joins equal tags into runs, and breaks lines between runs.
class run_writer {
public:
    static constexpr int end_of_row = -1;

    run_writer(std::string& out, bool lettered) : out_(&out), lettered_(lettered), line_start_(out.size()) {}

    void add(int tag, std::int64_t count) {
        if (count == 0)
            return;
        if (tag != tag_)
            flush();
        tag_ = tag;
        count_ += count;
    }

    void finish() {
        flush();
        append("!");
        *out_ += '\n';
    }

private:
    void flush() {
        if (count_ == 0)
            return;
        std::string run = count_ > 1 ? std::to_string(count_) : "";
        if (tag_ > 24)
            run += static_cast<char>('o' + (tag_ - 1) / 24);
        if (tag_ > 0)
            run += lettered_ ? static_cast<char>('A' + (tag_ - 1) % 24) : 'o';
        else
            run += tag_ == end_of_row ? '$' : lettered_ ? '.' : 'b';
        append(run);
        count_ = 0;
    }

    void append(std::string_view run) {
        if (out_->size() - line_start_ + run.size() > max_line) {
            *out_ += '\n';
            line_start_ = out_->size();
        }
        *out_ += run;
    }

    std::string* out_;
    bool lettered_;
    std::size_t line_start_;
    int tag_ = 0;
    std::int64_t count_ = 0;
};

std::string write_rle(const pattern& source, bool lettered) {
    const rect box = source.cells.bounds();
    if (std::max(box.width, box.height) > max_run_length)
        throw error("pattern_too_large_to_write");
    const std::string law = rule_line(", rule = ", source);
    std::string out = extended_line("", corner_of(source), source.generation) + notes(source, "#N ", "#C ") +
                      "x = " + std::to_string(box.width) + ", y = " + std::to_string(box.height) +
                      (law.empty() ? "\n" : law);
    run_writer runs(out, lettered);
    point next = box.corner();
    for_each_cell(source.cells, [&](point at, state value) {
        runs.add(run_writer::end_of_row, at.y - next.y);
        runs.add(0, at.x - (at.y == next.y ? next.x : box.x));
        runs.add(value, 1);
        next = at + point{1, 0};
    });
    runs.finish();
    return out;
}

std::string write_plaintext(const pattern& source) {
    const rect box = source.cells.bounds();
    if (big{box.width + 1} * box.height > static_cast<big>(max_unheaded_bytes))
        throw error("pattern_too_large_to_write");
    std::string picture(std::max<std::int64_t>((box.width + 1) * box.height, 2), '.');
    picture.back() = '\n';
    for (std::int64_t y = 1; y < box.height; ++y)
        picture[y * (box.width + 1) - 1] = '\n';
    for_each_cell(source.cells,
                  [&](point at, state) { picture[(at.y - box.y) * (box.width + 1) + (at.x - box.x)] = 'O'; });
    return notes(source, "!Name: ", "!") + rule_line("!Rule: ", source) +
           extended_line("!", corner_of(source), source.generation) + picture;
}

std::string write_life106(const pattern& source) {
    const rect box = source.cells.bounds();
    // This format always has a position, so a pattern with none gets the one that Golly would give it.
    const point offset =
        source.positioned ? point{} : point{-(box.width / 2), -(box.height / 2)} - box.corner();
    std::string out = "#Life 1.06\n" + notes(source, "#N ", "#D ") + rule_line("#R ", source) +
                      extended_line("", std::nullopt, source.generation);
    for_each_cell(source.cells, [&](point at, state) {
        out += std::to_string(at.x + offset.x) + ' ' + std::to_string(at.y + offset.y) + '\n';
        check_size(out);
    });
    return out;
}

/// Golly reads leaves as pictures only under a rule string, not under a rule file with two states.
bool is_rule_string(const pattern& source) {
    try {
        parse_rule(source.rule_text.value_or(""));
        return true;
    } catch (const error&) {
        return false;
    }
}

/// Realigning a tree can multiply its nodes. It is done where Golly needs it, in a bounded grid and for a
/// lone leaf; elsewhere a comment gives the root's corner.
std::string write_macrocell(const pattern& source, bool lettered) {
    cell_tree cells = source.cells;
    const rect box = cells.bounds();
    const bool realign = source.bounds || cells.level() == cell_tree::leaf_level;
    const point shift = source.bounds && source.positioned
                            ? point{}
                            : point{-(box.width / 2), -(box.height / 2)} - box.corner();
    if (realign)
        cells = aligned_for_macrocell(cells.moved(shift)).moved(point{} - shift);
    std::string out = "[M2] (CalcLife)\n" + rule_line("#R ", source);
    if (source.generation)
        out += "#G " + to_string(*source.generation) + '\n';
    if (!source.positioned)
        out += "#CXRLE\n";
    else if (!cells.empty() && cells.origin() != macrocell_corner(cells.level()))
        out += extended_line("", cells.origin(), std::nullopt);
    return out + notes(source, "#N ", "#C ") + macrocell_lines(cells, !lettered && is_rule_string(source));
}

} // namespace

std::string write_pattern(const pattern& source, pattern_format format, int states) {
    const bool coloured = source.cells.counts()[1] != source.cells.population();
    if (coloured && (format == pattern_format::plaintext || format == pattern_format::life106))
        throw error("pattern_format_two_states");
    const bool lettered = coloured || states > 2;
    std::string written = format == pattern_format::rle         ? write_rle(source, lettered)
                          : format == pattern_format::macrocell ? write_macrocell(source, lettered)
                          : format == pattern_format::plaintext ? write_plaintext(source)
                                                                : write_life106(source);
    check_size(written);
    return written;
}

} // namespace calclife
