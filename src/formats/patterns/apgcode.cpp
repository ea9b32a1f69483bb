// Extended Wechsler format cuts a pattern into strips of five rows. Each column of a strip is one digit
// in base 32, with the top cell as its lowest bit. `z` starts the next strip, and `w`, `x` and `y` with a
// digit stand for 2, 3, and 4 to 39 empty columns.

#include "formats/patterns/apgcode.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "engine/transform.hpp"
#include "engine/tree_builder.hpp"
#include "formats/patterns/pattern_format.hpp"
#include "formats/patterns/pattern_reading.hpp"

namespace calclife {

namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int strip_rows = 5;

std::string wechsler(const grid& cells) {
    std::string code;
    for (std::int64_t top = 0; top < cells.height(); top += strip_rows) {
        if (top > 0)
            code += 'z';
        std::size_t gap = 0;
        for (std::int64_t x = 0; x < cells.width(); ++x) {
            unsigned column = 0;
            for (int row = 0; row < strip_rows && top + row < cells.height(); ++row)
                column |= static_cast<unsigned>(cells[{x, top + row}] != 0) << row;
            if (column == 0) {
                ++gap;
                continue;
            }
            for (; gap > 39; gap -= 39)
                code += "yz";
            if (gap >= 4)
                code += {'y', digits[gap - 4]};
            else if (gap > 0)
                code += "0wx"[gap - 1];
            code += digits[column];
            gap = 0;
        }
    }
    return code;
}

/// A code anywhere in a short line, such as a Catagolue address, which also gives the rule.
std::optional<pattern> read_apgcode_in(std::string_view line) {
    if (line.starts_with('#') || line.starts_with('!') || line.size() > max_apgcode_size)
        return std::nullopt;
    const std::string small = text::lower(line);
    const auto words = text::tokens(small, " \t/:=,;.?!()[]<>`'\"");
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!is_apgcode(words[i]))
            continue;
        pattern read{.cells = decode_apgcode(words[i])};
        if (i + 1 < words.size() && words[i + 1].data()[-1] == '/')
            reading::set_rule(read, words[i + 1]);
        return read;
    }
    return std::nullopt;
}

std::optional<pattern> read_first_apgcode(std::string_view all) {
    while (!all.empty()) {
        std::string_view line = reading::unquoted(text::take_line(all));
        text::take(line, "[code]");
        if (auto read = line.find('_') == text::npos ? std::nullopt : read_apgcode_in(line))
            return read;
    }
    return std::nullopt;
}

} // namespace

const pattern_format apgcode_format{.label = std::string("apgcode"),
                                    .read_without_header = read_first_apgcode};

bool is_apgcode(std::string_view word) {
    return (text::take(word, "xs") || text::take(word, "xp") || text::take(word, "xq")) &&
           text::take_number(word) && text::take(word, "_") && !word.empty();
}

cell_tree decode_apgcode(std::string_view code) {
    const auto refusal = [&] { return error("bad_apgcode", text::excerpt(code)); };
    if (!is_apgcode(code) || code.size() > max_apgcode_size)
        throw refusal();
    const std::string_view body = code.substr(code.find('_') + 1);
    if (body.find_first_not_of(digits) != text::npos)
        throw refusal();
    tree_canvas canvas;
    point at;
    for (std::size_t i = 0; i < body.size(); ++i) {
        const auto value = static_cast<std::int64_t>(digits.find(body[i]));
        if (body[i] == 'z') {
            at = {0, at.y + strip_rows};
        } else if (body[i] == 'y') {
            if (++i == body.size())
                throw refusal();
            at.x += 4 + static_cast<std::int64_t>(digits.find(body[i]));
        } else if (value >= 32) {
            at.x += value - 30;
        } else {
            for (int row = 0; row < strip_rows; ++row)
                canvas.set(at + point{0, row}, value >> row & 1);
            ++at.x;
        }
    }
    cell_tree cells = std::move(canvas).finish();
    if (std::string_view rest = code; text::take(rest, "xs") && text::take_number(rest) != cells.population())
        throw refusal();
    return cells;
}

bool wechsler_before(std::string_view a, std::string_view b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

std::string canonical_wechsler(const grid& phase) {
    const cell_tree tree = cell_tree::from_grid(phase);
    grid cells = tree.read(tree.bounds());
    std::string best = wechsler(cells);
    for (int orientation = 1; orientation < 8; ++orientation) {
        cells = orientation == 4 ? flip_left_right(cells) : rotate(cells, 1);
        if (std::string code = wechsler(cells); wechsler_before(code, best))
            best = std::move(code);
    }
    return best.empty() ? "0" : best;
}

} // namespace calclife
