#include "session/sync/settings.hpp"

#include "core/text.hpp"
#include "engine/background.hpp"
#include "engine/chance.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/edges_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace calclife {

namespace {

constexpr double default_speed = 15;
constexpr double lowest_speed = 1e-6;

} // namespace

double parse_speed(const cell_value& input) {
    std::string text = calclife::text::lower(text_of(input));
    if (text.size() > max_rule_text)
        throw error("input_too_long", say("label_speed"), calclife::text::excerpt(text_of(input)),
                    max_rule_text);
    std::replace(text.begin(), text.end(), ',', '.');
    if (text.empty())
        return default_speed;
    if (text == "max" || text == "maximum")
        return HUGE_VAL;
    std::istringstream in(text);
    in.imbue(std::locale::classic());
    double speed = 0;
    if (!(in >> speed) || !in.eof() || speed < lowest_speed)
        throw error("bad_speed", calclife::text::excerpt(text_of(input)));
    return speed;
}

std::int64_t parse_random_seed(const cell_value& input) {
    const std::string typed = text::without_spaces(text_of(input));
    const std::optional<std::int64_t> seed = typed.empty() ? default_random_seed : text::integer(typed);
    if (!seed)
        throw error("bad_random_seed", text::excerpt(text_of(input)));
    return *seed;
}

universe_setup settings_reader::read(panel_port& panel, const rect& range,
                                     std::shared_ptr<const rule_files>& rules) {
    const cell_value input = panel.read(slot::rule);
    if (std::holds_alternative<double>(input))
        throw error("rule_is_a_number", text_of(input));
    const auto [text, suffix] = split_suffix(text_of(input));
    const std::string edges_input = suffix.empty() ? text_of(panel.read(slot::edges)) : suffix;
    universe_setup setup{read_rule(panel, text, rules), parse_edges(edges_input, range.width, range.height),
                         range.width, range.height};
    if (!for_edges_ || for_edges_->first != std::pair(setup.rule, setup.edges.endless()))
        for_edges_ = {{setup.rule, setup.edges.endless()}, rule_for_edges(setup.rule, setup.edges)};
    setup.rule = for_edges_->second;
    check_setup(setup);
    return setup;
}

std::shared_ptr<const rule_spec> settings_reader::read_rule(panel_port& panel, const std::string& text,
                                                            std::shared_ptr<const rule_files>& rules,
                                                            const rule_sources& sources) {
    const auto table = panel.read_table(text);
    const value_rows rows = table ? table->rows : value_rows{};
    const cell_value seed = panel.read(slot::random_seed);
    if (rule_ && text == text_ && rows == table_ && rules == rules_ && seed == seed_)
        return rule_;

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
    rule_spec rule;
    try {
        // A file that comes with a pattern wins over one that the user loaded, and that over a preset of the
        // same name.
        if (const auto own = table              ? std::nullopt
                             : sources.own_file ? sources.own_file
                                                : rule_file_in(text, sources.folders))
            found.emplace(text, *own);
        rule = table                   ? parse_rule_table(rows, text)
               : found.contains(text)  ? parse_rule_file(found.at(text))
               : rules->contains(text) ? parse_rule_file(rules->at(text))
                                       : parse_rule(text, find);
        if (found.contains(text) || (!table && rules->contains(text)))
            rule.name = text;
    } catch (const error& refusal) {
        if (table && refusal.where())
            throw error("in_cell", table->cell_name(*refusal.where()), refusal.words());
        throw;
    }
    if (rule.has_chances())
        rule = with_random_seed(std::move(rule), parse_random_seed(seed));
    if (!found.empty()) {
        found.insert(rules->begin(), rules->end());
        rules = std::make_shared<rule_files>(std::move(found));
    }
    if (!rule_ || rule != *rule_)
        rule_ = std::make_shared<rule_spec>(std::move(rule));
    text_ = text;
    table_ = rows;
    seed_ = seed;
    rules_ = rules;
    return rule_;
}

} // namespace calclife
