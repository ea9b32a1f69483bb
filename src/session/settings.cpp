#include "session/settings.hpp"

#include "formats/edges_text.hpp"
#include "formats/rule_file.hpp"
#include "formats/rule_table.hpp"
#include "formats/rule_text.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace calclife {

namespace {

constexpr double default_speed = 15;

} // namespace

std::string text_of(const cell_value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        std::ostringstream out;
        out.imbue(std::locale::classic());
        out.precision(15);
        out << *number;
        return out.str();
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? std::string(calclife::text::trim(*text)) : "";
}

double parse_speed(const cell_value& input) {
    std::string text = calclife::text::lower(text_of(input));
    std::replace(text.begin(), text.end(), ',', '.');
    if (text.empty())
        return default_speed;
    if (text == "max" || text == "maximum")
        return HUGE_VAL;
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    double speed = 0;
    if (!(in >> speed) || !in.eof() || speed <= 0)
        throw error("bad_speed", text_of(input));
    return speed;
}

big parse_generation(const std::string& text) {
    const std::string plain = calclife::text::lower(calclife::text::without_spaces(text));
    const std::size_t mark = plain.find_first_of("e^");
    std::string digits = plain.substr(0, mark);
    // A comma or a point groups digits only where three follow it.
    for (std::size_t at = digits.size();
         at > 4 && (digits[at - 4] == ',' || digits[at - 4] == '.') && mark == std::string::npos;)
        digits.erase(at -= 4, 1);
    const auto first = parse_big(digits);
    const auto power =
        mark == std::string::npos ? 0 : calclife::text::integer(std::string_view(plain).substr(mark + 1));
    if (!first || !power || *first < 0 || *power < 0 || *power > 127)
        throw error("bad_generation", calclife::text::excerpt(text));
    const bool raised = mark != std::string::npos && plain[mark] == '^';
    big value = raised ? 1 : *first;
    for (big i = 0; i < *power; ++i)
        value = checked_multiply(value, raised ? *first : 10);
    return value;
}

world settings_reader::read(sheet_port& sheet, const rect& range, std::shared_ptr<const rule_files>& rules) {
    const cell_value input = sheet.read(slot::rule);
    if (std::holds_alternative<double>(input))
        throw error("rule_is_a_number", text_of(input));
    const auto [text, suffix] = split_suffix(text_of(input));
    const std::string edges_input = suffix.empty() ? text_of(sheet.read(slot::edges)) : suffix;
    world where{read_rule(sheet, text, rules), parse_edges(edges_input, range.width, range.height),
                range.width, range.height};
    check_world(where);
    return where;
}

std::shared_ptr<const rule> settings_reader::read_rule(sheet_port& sheet, const std::string& text,
                                                       std::shared_ptr<const rule_files>& rules,
                                                       const rule_sources& sources) {
    const auto table = sheet.read_table(text);
    const value_rows rows = table ? table->rows : value_rows{};
    if (law_ && text == text_ && rows == table_ && rules == rules_)
        return law_;

    rule_files found;
    const auto find = [&](std::string_view name) -> std::optional<std::string> {
        if (const auto kept = rules->find(std::string(name)); kept != rules->end())
            return kept->second;
        const auto other = sources.elsewhere.find(std::string(name));
        auto file = other != sources.elsewhere.end() ? other->second : find_rule_file(name, sources.folders);
        if (file)
            found.emplace(name, *file);
        return file;
    };
    rule law;
    try {
        // A file that the user loaded wins over a preset of the same name.
        law = table                   ? parse_rule_table(rows, text)
              : rules->contains(text) ? parse_rule_file(rules->at(text))
                                      : parse_rule(text, find);
    } catch (const error& refusal) {
        if (table && refusal.where())
            throw error("in_cell", table->cell_name(*refusal.where()), refusal.words());
        throw;
    }
    if (!found.empty()) {
        found.insert(rules->begin(), rules->end());
        rules = std::make_shared<rule_files>(std::move(found));
    }
    if (!law_ || law != *law_)
        law_ = std::make_shared<rule>(std::move(law));
    text_ = text;
    table_ = rows;
    rules_ = rules;
    return law_;
}

bool same_world(const world& a, const world& b) {
    return a.law == b.law && a.border == b.border && a.area() == b.area();
}

} // namespace calclife
