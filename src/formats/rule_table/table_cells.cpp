#include "formats/rule_table/table_cells.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/rule_table/table_words.hpp"
#include "formats/rules/palette.hpp"

#include <algorithm>
#include <charconv>

namespace calclife {

namespace {

constexpr int longest_name = 40;

const std::pair<keyword, colour> known_colours[] = {
    {keyword("colour_white"), standard::white},   {keyword("colour_grey"), standard::grey},
    {keyword("colour_black"), standard::black},   {keyword("colour_red"), standard::red},
    {keyword("colour_orange"), standard::orange}, {keyword("colour_yellow"), standard::yellow},
    {keyword("colour_green"), standard::green},   {keyword("colour_blue"), standard::blue},
    {keyword("colour_purple"), standard::purple}, {keyword("colour_pink"), standard::pink},
    {keyword("colour_brown"), standard::brown}};

colour read_colour(std::string_view typed) {
    for (const auto& [name, fill] : known_colours)
        if (name.is(typed))
            return fill;
    std::string_view digits = typed;
    text::take(digits, "#");
    colour fill = 0;
    if (digits.size() != 6 ||
        std::from_chars(digits.data(), digits.data() + 6, fill, 16).ptr != digits.data() + 6)
        throw error("table_bad_colour", text::excerpt(typed));
    return fill;
}

} // namespace

bool is_blank(const cell_value& value) {
    const auto* words = std::get_if<std::string>(&value);
    return words ? text::trim(*words).empty() : std::holds_alternative<std::monostate>(value);
}

std::size_t find_heading(const std::vector<cell_value>& row, const keyword& heading) {
    const auto matches = [&](const cell_value& value) {
        const auto* words = std::get_if<std::string>(&value);
        return words && heading.is(*words);
    };
    return std::find_if(row.begin(), row.end(), matches) - row.begin();
}

std::optional<state> named_states::find(std::string_view name) const {
    const std::string folded = names.empty() ? "" : text::fold(name);
    for (const auto& [value, own] : names)
        if (text::fold(own) == folded)
            return value;
    return std::nullopt;
}

bool heads_named_states(const std::vector<cell_value>& row) {
    return find_heading(row, table_words::state_headers[0]) < row.size() &&
           find_heading(row, table_words::state_headers[1]) < row.size();
}

named_states read_named_states(const value_rows& rows, std::size_t top) {
    named_states found;
    for (std::size_t y = top + 1; y < rows.size(); ++y) {
        std::size_t x = 0;
        const auto field = [&](int heading) {
            x = find_heading(rows[top], table_words::state_headers[heading]);
            return x < rows[y].size() ? std::string(text::trim(text_of(rows[y][x]))) : "";
        };
        // A table that is pasted over another may leave the old heading, and states with nothing beside them.
        const bool bare = field(1).empty() && field(2).empty() && field(3).empty();
        if ((bare && field(0).empty()) || heads_named_states(rows[y]))
            continue;
        try {
            const std::int64_t value = text::integer(field(0)).value_or(-1);
            if (value < 0 || value >= max_states || (found.listed[value] && !bare))
                throw error("table_bad_listed_state", text::excerpt(field(0)));
            found.listed.set(value);
            if (const std::string name = field(1); !name.empty()) {
                if (text::is_digit(name[0]) || found.find(name) || text::excerpt(name, longest_name) != name)
                    throw error("table_bad_name", text::excerpt(name), longest_name);
                found.names[value] = name;
            }
            if (const std::string fill = field(2); !fill.empty())
                found.colours[value] = read_colour(fill);
            // Words in that column are notes.
            if (const std::string share = field(3); read_decimal(share) || share == "#N/A") {
                found.shares[value] = read_decimal(rows[y][x]).value_or(-1);
                if (found.shares[value] < 0 || found.shares[value] > 1)
                    throw error("table_bad_start_share", shown_value(rows[y][x]), shown_value(0.25));
            }
        } catch (const error& cause) {
            throw cause.at({static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)});
        }
    }
    return found;
}

std::vector<std::string> colour_names(language_pack language) {
    std::vector<std::string> names;
    for (const auto& [name, fill] : known_colours)
        names.push_back(name.in(language));
    return names;
}

std::string colour_text(colour fill, language_pack language) {
    for (const auto& [name, known] : known_colours)
        if (known == fill)
            return name.in(language);
    std::string written = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        written += "0123456789ABCDEF"[fill >> shift & 15U];
    return written;
}

} // namespace calclife
