#include "session/settings.hpp"

#include "formats/edges_text.hpp"
#include "formats/rule_file.hpp"
#include "formats/rule_table.hpp"
#include "formats/rule_text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace calclife {

namespace {

constexpr double default_speed = 15;

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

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
    return text ? trimmed(*text) : "";
}

double parse_speed(const cell_value& input) {
    std::string text = text_of(input);
    std::transform(text.begin(), text.end(), text.begin(), [](char c) {
        return c == ',' ? '.' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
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
                                                       std::shared_ptr<const rule_files>& rules) {
    const auto table = sheet.read_table(text);
    const value_rows rows = table ? table->rows : value_rows{};
    if (law_ && text == text_ && rows == table_ && rules == rules_)
        return law_;

    rule_files found;
    const auto find = [&](std::string_view name) -> std::optional<std::string> {
        if (const auto kept = rules->find(std::string(name)); kept != rules->end())
            return kept->second;
        auto file = find_rule_file(name, {});
        if (file)
            found.emplace(name, *file);
        return file;
    };
    rule law;
    try {
        law = table ? parse_rule_table(rows, text) : parse_rule(text, find);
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
