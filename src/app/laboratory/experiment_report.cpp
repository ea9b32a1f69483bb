#include "app/laboratory/experiment_report.hpp"
#include "app/sheets/choices.hpp"
#include "formats/rules/palette.hpp"

namespace calclife::app {

namespace {

/// One thing that is measured in a run.
struct outcome {
    message label;
    std::function<double(const experiment_run&)> of;
    /// Whether it says nothing when it is the same in all the runs. Otherwise only 0 in all of them says
    /// nothing.
    bool dull_if_constant = false;
    std::string format = "#,##0.0";
};

/// The live states come first.
std::vector<state> states_measured(const experiment_plan& plan) {
    const rule_spec& rule = *plan.setup.rule;
    std::vector<state> states;
    for (int value = 1; value < std::min(rule.states, listed_states) && !rule.formulas(); ++value)
        if (rule.has_state(value))
            states.push_back(value);
    if (rule.state_names.contains(0))
        states.push_back(0);
    return states;
}

message name_of_state(const rule_spec& rule, state value) {
    return rule.states == 2 && rule.state_names.empty() ? say("label_population") : state_label(rule, value);
}

outcome count_at_end(const rule_spec& rule, state value) {
    return {name_of_state(rule, value), [value](const experiment_run& run) {
                return static_cast<double>(value < run.counts.size() ? run.counts[value] : 0);
            }};
}

/// What every experiment has. The states come first.
std::vector<outcome> common_outcomes(const experiment_plan& plan) {
    std::vector<outcome> all;
    const rule_spec& rule = *plan.setup.rule;
    for (std::size_t index = 0; rule.formulas() && index < number_labels().size(); ++index)
        all.push_back({number_labels()[index],
                       [index](const experiment_run& run) { return run.numbers[index]; }, false,
                       "#,##0.000"});
    for (const state value : states_measured(plan))
        if (value != 0)
            all.push_back(count_at_end(rule, value));
    // In a model's own words, a change of state is no birth and no death.
    const bool modelled = !rule.state_names.empty();
    all.push_back({say("label_generations"),
                   [](const experiment_run& run) { return static_cast<double>(run.generations); }, true});
    all.push_back({say("label_births"),
                   [](const experiment_run& run) { return static_cast<double>(run.counters.births); },
                   modelled});
    all.push_back({say("label_deaths"),
                   [](const experiment_run& run) { return static_cast<double>(run.counters.deaths); },
                   modelled});
    return all;
}

/// What only some have: state 0, the peaks, their generations, and last the moves and the flow.
std::vector<outcome> further_outcomes(const experiment_plan& plan) {
    std::vector<outcome> all;
    const rule_spec& rule = *plan.setup.rule;
    if (rule.state_names.contains(0))
        all.push_back(count_at_end(rule, 0));
    for (const auto part : {&experiment_run::peak::count, &experiment_run::peak::generation})
        for (const state value : plan.finds_peaks() ? states_measured(plan) : std::vector<state>()) {
            const bool is_count = part == &experiment_run::peak::count;
            all.push_back({is_count ? say("label_peak_of", name_of_state(rule, value))
                                    : say("label_peak_time_of", name_of_state(rule, value)),
                           [=](const experiment_run& run) {
                               return static_cast<double>(value < run.peaks.size() ? run.peaks[value].*part
                                                                                   : 0);
                           }});
        }
    if (rule.has_moves()) {
        const auto cells = static_cast<double>(plan.setup.width * plan.setup.height);
        all.push_back({say("label_moves"),
                       [](const experiment_run& run) { return static_cast<double>(run.counters.moves); }});
        all.push_back({say("label_flow"),
                       [cells](const experiment_run& run) {
                           return static_cast<double>(run.counters.moves) / cells /
                                  static_cast<double>(std::max<std::int64_t>(run.generations, 1));
                       },
                       false, "0.000"});
    }
    return all;
}

spread spread_in(std::span<const experiment_run> runs, const outcome& measured) {
    std::vector<double> values;
    for (const experiment_run& run : runs)
        values.push_back(measured.of(run));
    return spread_of(values);
}

bool says_nothing(const outcome& one, const std::vector<experiment_run>& runs) {
    const double dull = one.dull_if_constant ? one.of(runs.front()) : 0;
    return std::ranges::all_of(runs, [&](const experiment_run& run) { return one.of(run) == dull; });
}

/// Crossing means something if it is not the same in all the runs, and if something spreads from one place.
bool crossing_tells(const experiment_plan& plan, const std::vector<experiment_run>& runs) {
    const auto crossed = std::ranges::count(runs, true, &experiment_run::reached_far_side);
    return crossed > 0 && crossed < std::ssize(runs) && !plan.follows_shares && !plan.setup.rule->has_moves();
}

int column_of(const report& content, const message& heading) {
    return static_cast<int>(std::ranges::find(content.headings, heading) - content.headings.begin());
}

std::vector<chart_spec> charts_of(const experiment_plan& plan, const std::vector<experiment_run>& runs,
                                  const report& content, const std::vector<colour>& palette) {
    const rule_spec& rule = *plan.setup.rule;
    chart_spec means{.first = 3,
                     .dots = true,
                     .title = say("chart_at_the_end"),
                     .measure = rule.formulas() ? say("label_total") : say("label_cells")};
    chart_spec peaks{.dots = true, .title = say("chart_peaks"), .measure = say("label_cells")};
    for (const state value : states_measured(plan)) {
        peaks.colours.push_back(palette[value]);
        if (value != 0)
            means.colours.push_back(palette[value]);
    }
    means.count = std::max(static_cast<int>(means.colours.size()), 1);
    if (rule.has_moves())
        return {means,
                {.first = column_of(content, say("label_mean_of", say("label_flow"))),
                 .dots = true,
                 .title = say("chart_flow"),
                 .measure = say("label_flow")}};
    if (crossing_tells(plan, runs))
        return {means,
                {.first = 2,
                 .dots = true,
                 .shares = true,
                 .title = say("chart_crossed"),
                 .measure = say("label_share_crossed")}};
    if (!plan.finds_peaks())
        return {means};
    peaks.first =
        column_of(content, say("label_mean_of",
                               say("label_peak_of", name_of_state(rule, states_measured(plan).front()))));
    peaks.count = static_cast<int>(peaks.colours.size());
    return {means, peaks};
}

} // namespace

report report_of_runs(const experiment_plan& plan, const std::vector<experiment_run>& runs,
                      const message& label) {
    report content{say("experiment_runs_title"),
                   say("experiment_runs_explanation"),
                   {label, say("label_seed"), say("label_crossed")}};
    if (!crossing_tells(plan, runs))
        content.left_out.push_back(2);
    for (const experiment_run& run : runs)
        content.rows.push_back({run.value, counter_value(run.seed), run.reached_far_side ? 1.0 : 0.0});
    for (const std::vector<outcome>& group : {common_outcomes(plan), further_outcomes(plan)})
        for (const outcome& one : group) {
            if (says_nothing(one, runs))
                content.left_out.push_back(static_cast<int>(content.headings.size()));
            if (one.label == say("label_flow"))
                content.formats[static_cast<int>(content.headings.size())] = one.format;
            content.headings.push_back(one.label);
            for (std::size_t row = 0; row < runs.size(); ++row)
                content.rows[row].emplace_back(one.of(runs[row]));
        }
    return content;
}

report summary_of_runs(const experiment_plan& plan, const std::vector<experiment_run>& runs,
                       const message& label, const std::vector<colour>& palette) {
    report content{say("experiment_title"),
                   say("experiment_explanation", runs.size()),
                   {label, say("label_runs"), say("label_share_crossed")}};
    content.formats[2] = "0%";
    std::vector<std::span<const experiment_run>> groups;
    std::vector<std::pair<double, double>> shares;
    for (auto first = runs.begin(); first != runs.end(); first += std::ssize(groups.back())) {
        groups.emplace_back(first, std::find_if(first, runs.end(), [&](const experiment_run& run) {
                                return run.value != first->value;
                            }));
        const auto size = static_cast<double>(groups.back().size());
        shares.emplace_back(first->value, static_cast<double>(std::ranges::count(
                                              groups.back(), true, &experiment_run::reached_far_side)) /
                                              size);
        content.rows.push_back({first->value, size, shares.back().second});
    }
    for (const std::vector<outcome>& outcomes : {common_outcomes(plan), further_outcomes(plan)})
        for (const bool is_mean : {true, false})
            for (const outcome& one : outcomes) {
                const auto column = static_cast<int>(content.headings.size());
                content.formats[column] = one.format;
                content.headings.push_back(is_mean ? say("label_mean_of", one.label)
                                                   : say("label_deviation_of", one.label));
                for (std::size_t row = 0; row < groups.size(); ++row)
                    content.rows[row].emplace_back(spread_in(groups[row], one).*
                                                   (is_mean ? &spread::mean : &spread::deviation));
                if (says_nothing(one, runs) || std::ranges::all_of(content.rows, [](const auto& row) {
                        return row.back() == cell_value(0.0);
                    }))
                    content.left_out.push_back(column);
            }

    if (!crossing_tells(plan, runs))
        content.left_out.push_back(2);
    else
        content.explanation = say("explain_then", content.explanation, say("experiment_crossing"));
    if (const auto threshold = half_way_value(shares); threshold && crossing_tells(plan, runs))
        content.explanation = say("explain_then", content.explanation,
                                  say("experiment_threshold", decimal_text(*threshold, 4)));
    if (plan.setup.rule->has_moves())
        content.explanation = say("explain_then", content.explanation, say("experiment_flow"));
    content.charts = charts_of(plan, runs, content, palette);
    // A chart leaves out what is hidden, and its colours would then go to the wrong lines.
    for (const chart_spec& shown : content.charts)
        std::erase_if(content.left_out, [&](int column) {
            return column >= shown.first && column < shown.first + shown.count;
        });
    return content;
}

} // namespace calclife::app
