// Tells what the selection or the whole pattern is.

#include "analysis/census/census.hpp"
#include "analysis/census/identify.hpp"
#include "analysis/verdict/verdict.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/results.hpp"
#include "engine/background.hpp"
#include "engine/editing/tree_edits.hpp"
#include "engine/factory/make_universe.hpp"
#include "formats/rules/presets.hpp"

namespace calclife::app {

namespace {

message kind_in_words(const identity& found) {
    if (found.growing)
        return say("kind_growing");
    return found.period > 0 || found.kind == found.description
               ? found.kind
               : say("status_and", found.kind, found.description);
}

/// A label and a value for each thing that can be known. The value is empty where it does not apply.
std::vector<std::pair<message, cell_value>> facts_about(const std::shared_ptr<const rule_spec>& rule,
                                                        const snapshot& part, language_pack language,
                                                        const interrupt& stop) {
    const universe_setup plane{rule, {edge_spec::shape::infinite}};
    check_repeats(*rule);
    check_setup(plane);
    cell_tree cells = part.cells;
    // A pattern is identified from the rule's first phase.
    if (ledger counters = part.counters; rule->phase(counters.generation) != 0) {
        const auto alone = make_universe(plane, cells);
        alone->advance(rule->period() - rule->phase(counters.generation), counters, pace::may_jump, stop);
        cells = alone->snapshot();
    }
    const identity found = identify(rule, cells, stop);
    census_row named;
    if (found.repeats)
        refusal_in(
            [&] { named = name_object(rule, cells.cells(), static_cast<std::int64_t>(found.period), stop); });
    const rule_ranges ranges =
        found.known_after > 0
            ? rule_ranges_of(rule, cells, static_cast<std::int64_t>(found.known_after), stop)
            : rule_ranges();
    const auto said = [&](const message& words) {
        return words.empty() ? cell_value() : language.translate(words);
    };
    const rule_range counting = ranges.counting.value_or(rule_range());
    const rule_range isotropic = ranges.isotropic.value_or(rule_range());
    return {{say("word_name"), said(named.name == named.apgcode ? message() : named.name)},
            {std::string("apgcode"), said(named.apgcode)},
            {say("label_kind"), said(kind_in_words(found))},
            {say("label_period"), found.period > 0 ? counter_value(found.period) : cell_value()},
            {say("label_motion"),
             said(found.shift == point{} ? message() : describe_speed(found.shift, found.period))},
            {say("label_width"), counter_value(cells.bounds().width)},
            {say("label_height"), counter_value(cells.bounds().height)},
            {say("label_population"), counter_value(cells.population())},
            {say("label_heat"), found.repeats ? std::round(100 * found.heat) / 100 : cell_value()},
            {say("label_lowest_rule"), said(counting.lowest)},
            {say("label_highest_rule"), said(counting.highest)},
            {say("label_lowest_isotropic"), said(isotropic.lowest)},
            {say("label_highest_isotropic"), said(isotropic.highest)}};
}

} // namespace

void identify_pattern(const invocation& call) {
    std::shared_ptr<const rule_spec> rule;
    snapshot part;
    call.with_universe([&](sheet_universe& universe) {
        universe_session& session = *universe.session;
        session.check();
        rule = rule_for_edges(session.setup().rule->literal ? session.setup().rule->literal
                                                            : session.setup().rule,
                              {edge_spec::shape::infinite});
        part = adapted_to(session.now(), session.setup());
        if (const auto selected = call.selected_part(universe))
            part = with_cells(part, cells_inside(part.cells, selected->moved(part.corner)));
    });
    if (part.cells.empty())
        throw error("universe_is_empty");
    std::vector<std::pair<message, cell_value>> facts;
    if (!with_progress(call, say("identify_title"), 1,
                       [&, language = call.language()](const progress& cancelled) {
                           facts = facts_about(rule, part, language, [&] { return cancelled(0); });
                       }))
        return;
    const bool has_rules = std::ranges::any_of(facts, [](const auto& fact) {
        return fact.first == say("label_lowest_isotropic") && fact.second != cell_value();
    });
    const message alone = say("identify_note", name_in(call.language(), *rule));
    const message note = has_rules ? say("identify_note_on_rules", alone) : alone;
    report content{say("identify_title"), note, {}, {{}}};
    std::string lines;
    for (const auto& [label, value] : facts) {
        content.headings.push_back(label);
        content.rows[0].push_back(value);
        if (value != cell_value())
            lines += (lines.empty()          ? ""
                      : call.opens_dialogs() ? "\n"
                                             : "; ") +
                     call.translate(
                         say("identify_line", label,
                             std::holds_alternative<double>(value) ? shown_value(value) : text_of(value)));
    }
    if (call.number("Sheet", 0) != 0) {
        page sheet = named_report(call, content, "Life_Identity");
        sheet.add(content.table(), {give::fitted_columns});
        show_sheets(call, {sheet});
    } else if (!call.opens_dialogs()) {
        call.book.messages().inform(lines);
    } else if (call.view.show_text(content.title, lines, note)) {
        call.host().copy(lines);
    }
}

} // namespace calclife::app
