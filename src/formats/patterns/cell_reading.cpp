#include "formats/patterns/cell_reading.hpp"

#include "core/language.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::string_view dead_marks[] = {"", "."};
constexpr std::string_view live_marks[] = {"x", "o", "*", "#", "■", "█", "▪", "◼", "◾", "⬛"};

std::optional<state> whole_number(double number) {
    if (!(number >= 0 && number < max_states) || number != static_cast<int>(number))
        return std::nullopt;
    return static_cast<state>(number);
}

} // namespace

std::optional<state> read_mark(std::string_view mark) {
    mark = text::trim(mark);
    if (std::string_view rest = mark; const auto number = text::take_number(rest)) {
        const bool zero_decimals =
            (text::take(rest, ".") || text::take(rest, ",")) && rest.find_first_not_of('0') == text::npos;
        const bool whole = zero_decimals || mark.find_first_not_of("0123456789") == text::npos;
        return whole ? whole_number(static_cast<double>(*number)) : std::nullopt;
    }
    if (constexpr std::string_view emoji_style = "\ufe0f"; mark.ends_with(emoji_style))
        mark.remove_suffix(emoji_style.size());
    const std::string small = text::lower(mark.substr(0, 15));
    if (std::find(std::begin(dead_marks), std::end(dead_marks), small) != std::end(dead_marks))
        return 0;
    if (std::find(std::begin(live_marks), std::end(live_marks), small) != std::end(live_marks))
        return 1;
    // A spreadsheet writes its booleans in its own language.
    static const std::array booleans{keyword("word_false"), keyword("word_true")};
    for (const state value : {0, 1})
        if (const auto& spellings = booleans[value].spellings();
            std::find(spellings.begin(), spellings.end(), small) != spellings.end())
            return value;
    return std::nullopt;
}

std::optional<read_cell> read_state(const cell_value& value, const rule_spec& rule) {
    if (std::holds_alternative<std::monostate>(value))
        return read_cell{};
    const double* number = std::get_if<double>(&value);
    const auto read = number ? whole_number(*number) : read_mark(std::get<std::string>(value));
    if (!read)
        return std::nullopt;
    return rule.has_state(*read) ? read_cell{*read, false} : read_cell{1, true};
}

} // namespace calclife
