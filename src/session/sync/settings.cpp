#include "session/sync/settings.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "engine/background.hpp"
#include "engine/chance.hpp"
#include "formats/formula/ordinary_rule.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rules/edges_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr double default_speed = 15;
constexpr double lowest_speed = 1e-6;

} // namespace

double parse_speed(const cell_value& input) {
    const std::string words = text::lower(text_of(input));
    if (words.size() > max_rule_text)
        throw error("input_too_long", say("label_speed"), shown_value(input), max_rule_text);
    if (words.empty())
        return default_speed;
    if (words == "max" || words == "maximum")
        return HUGE_VAL;
    const auto speed = read_number(input);
    if (!speed || speed->value < lowest_speed)
        throw error("bad_speed", shown_value(input), shown_value(lowest_speed));
    // No speed is a whole number by nature, so nothing tells what `1,500` means. Programs write `1.125`.
    if (speed->whole && static_cast<double>(*speed->whole) > 2 * speed->value &&
        (words.ends_with('0') || words.find(',') != text::npos))
        throw error("number_ambiguous", words, to_string(*speed->whole), shown_value(speed->value));
    return speed->value;
}

bool needs_random_seed(const rule_spec& rule) {
    return rule.has_chances() || (rule.formulas() && rule.formulas()->uses(operation::draw));
}

std::int64_t parse_random_seed(const cell_value& input) {
    const std::optional<big> seed = text_of(input).empty() ? default_random_seed : read_whole(input);
    if (!seed || *seed < INT64_MIN || *seed > INT64_MAX)
        throw error("bad_random_seed", shown_value(input));
    return static_cast<std::int64_t>(*seed);
}

universe_setup settings_reader::read(panel_port& panel, const rect& range,
                                     std::shared_ptr<const rule_files>& rules) {
    const cell_value input = panel.read(slot::rule);
    if (std::holds_alternative<double>(input))
        throw error("rule_is_a_number", shown_value(input));
    const auto [text, suffix] = split_rule(panel, text_of(input));
    read_rule(panel, text, rules);
    return with_edges(suffix.empty() ? text_of(panel.read(slot::edges)) : suffix,
                      {range.width, range.height});
}

std::pair<std::string, std::string> settings_reader::split_rule(panel_port& panel, const std::string& text) {
    if (layout(panel, text))
        return {text, {}};
    return split_suffix(text);
}

const std::optional<formula_layout>& settings_reader::layout(panel_port& panel, const std::string& text) {
    const std::uint64_t changes = panel.formulas().changes();
    if (found_ && found_->text == text && found_->changes == changes)
        return found_->layout;
    std::vector<std::string> counters;
    for (const named_slot& one : all_slots())
        if (one.kind != slot_kind::input)
            counters.push_back(one.name);
    auto found = find_formula_layout(panel.formulas(), text, counters);
    if (!found && last_table && last_table->formulas && last_table->text == text)
        throw error("formulas_gone", text);
    return found_.emplace(found_formulas{text, changes, std::move(found)}).layout;
}

std::shared_ptr<const field_rule> settings_reader::compiled(panel_port& panel) {
    const rect home = found_->layout->variables.front().cells.area;
    const bool wraps =
        parse_edges(text_of(panel.read(slot::edges)), home.width, home.height).form != edge_spec::shape::dead;
    if (found_->compiled && found_->compiled->first == wraps)
        return found_->compiled->second.rule;
    compiled_formulas made = compile_formulas(panel.formulas(), *found_->layout, wraps);
    // A run must go on bit for bit after reopening, although its parameters were saved with fewer digits.
    for (const auto& known :
         {last_table ? last_table->formulas : nullptr, origin_ ? origin_->inputs.formulas : nullptr})
        if (known && saved_alike(*known, *made.rule))
            made.rule = known;
    return found_->compiled.emplace(wraps, std::move(made)).second.rule;
}

universe_setup settings_reader::read_again(const saved_setup& saved,
                                           std::shared_ptr<const rule_files> rules) {
    if (saved.rule.formulas &&
        point{saved.rule.formulas->area.width, saved.rule.formulas->area.height} != saved.size)
        throw error("store_damaged");
    parse(saved.rule, rules, {});
    return with_edges(saved.edges, saved.size);
}

universe_setup settings_reader::with_edges(const std::string& edges, point size) {
    universe_setup setup{rule_, parse_edges(edges, size.x, size.y), size.x, size.y};
    if (!for_edges_ || for_edges_->first != std::pair(setup.rule, setup.edges.endless()))
        for_edges_ = {{setup.rule, setup.edges.endless()}, rule_for_edges(setup.rule, setup.edges)};
    setup.rule = for_edges_->second;
    check_setup(setup);
    if (origins_.insert_or_assign(setup.rule, origin_).second)
        std::erase_if(origins_, [](const auto& entry) { return entry.first.expired(); });
    return setup;
}

const rule_origin* settings_reader::origin_of(const std::shared_ptr<const rule_spec>& rule) const {
    const auto found = origins_.find(rule);
    return found == origins_.end() ? nullptr : found->second.get();
}

std::shared_ptr<const rule_spec> settings_reader::read_rule(panel_port& panel, const std::string& text,
                                                            std::shared_ptr<const rule_files>& rules,
                                                            const rule_sources& sources) {
    if (layout(panel, text)) {
        parse({text, {}, panel.read(slot::random_seed), compiled(panel), held}, rules, sources);
        last_table = origin_->inputs;
        return rule_;
    }
    const auto table = panel.read_table(text);
    if (!table && last_table && last_table->text == text)
        throw error(fault::table_gone, "table_gone", text);
    try {
        parse({text, table ? table->rows : value_rows{}, panel.read(slot::random_seed)}, rules, sources);
    } catch (const error& refusal) {
        if (table && refusal.where())
            throw error(fault::bad_rule_cell, "in_cell", table->cell_name(*refusal.where()), refusal.words());
        throw;
    }
    last_table = table ? std::optional(origin_->inputs) : std::nullopt;
    return rule_;
}

void settings_reader::parse(const rule_inputs& inputs, std::shared_ptr<const rule_files>& rules,
                            const rule_sources& sources) {
    if (origin_ && inputs == origin_->inputs && rules == rules_)
        return;

    rule_files used;
    const auto find = [&](std::string_view name) {
        const auto kept = rules->find(std::string(name));
        const auto other = sources.elsewhere.find(std::string(name));
        auto file = kept != rules->end()               ? kept->second
                    : other != sources.elsewhere.end() ? other->second
                                                       : find_rule_file(name, sources.folders);
        if (file)
            used.emplace(name, *file);
        return file;
    };
    // A file that comes with a pattern wins over one that the user loaded, and that over a preset of the same
    // name.
    const std::string& text = inputs.text;
    const auto own_file = [&]() -> std::optional<std::string> {
        auto own = sources.own_file ? sources.own_file : rule_file_in(text, sources.folders);
        return own || !rules->contains(text) ? own : rules->at(text);
    };
    rule_spec rule;
    if (inputs.formulas) {
        rule = rule_from_formulas(text, inputs.formulas, inputs.held);
    } else if (!inputs.table.empty()) {
        rule = parse_rule_table(inputs.table, text);
    } else if (const auto file = own_file()) {
        rule = parse_rule_file(*file);
        rule.name = text;
        used.emplace(text, *file);
    } else {
        rule = parse_rule(text, find);
    }
    if (needs_random_seed(rule))
        rule = with_random_seed(std::move(rule), parse_random_seed(inputs.random_seed));
    if (!std::ranges::includes(*rules, used)) {
        auto all = std::make_shared<rule_files>(used);
        all->insert(rules->begin(), rules->end());
        rules = std::move(all);
    }
    if (!rule_ || rule != *rule_)
        rule_ = std::make_shared<rule_spec>(std::move(rule));
    origin_ = std::make_shared<rule_origin>(rule_origin{inputs, std::move(used)});
    rules_ = rules;
}

} // namespace calclife
