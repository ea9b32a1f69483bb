#include "session/commands/lesson.hpp"

#include "analysis/teaching/explain.hpp"
#include "analysis/teaching/fates.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/neighbours.hpp"

namespace calclife {

namespace {

bool can_be_marked(const universe_session& universe, const rect& area) {
    constexpr big most_neighbours = 3'000'000;
    const auto& rule = universe.setup().rule;
    if (universe.problem() || !rule || rule->formulas() || area.empty())
        return false;
    const big side = 2 * rule->radius() + 1;
    return side * side * (area.width + side) * (area.height + side) <= most_neighbours;
}

} // namespace

std::vector<int> counted_neighbours(const universe_session& universe, const rect& area) {
    if (!can_be_marked(universe, area))
        return {};
    const universe_setup& setup = universe.setup();
    const snapshot now = adapted_to(universe.now(), setup);
    const rect part = area.moved(now.corner - universe.now().corner);
    const int depth = setup.rule->radius();
    const grid seen = with_surroundings(setup, now.cells, part, depth);
    const std::vector<int> all = neighbour_counts(setup.rule->at(now.counters.generation), {}, seen,
                                                  part.corner() - point{depth, depth});
    std::vector<int> counts;
    for (std::int64_t y = depth; y < depth + part.height; ++y)
        std::copy_n(&all[y * seen.width() + depth], part.width, std::back_inserter(counts));
    return counts;
}

grid previewed_fates(universe_session& universe, const rect& area) {
    if (!universe.options().preview || !can_be_marked(universe, area))
        return {};
    const universe_setup& setup = universe.setup();
    const snapshot now = adapted_to(universe.now(), setup);
    return fates_in(setup, now.cells, area.moved(now.corner - universe.now().corner),
                    now.counters.generation);
}

message preview_legend(const rule_spec& rule) {
    if (rule.formulas())
        return say("needs_whole_states");
    if (rule.has_moves())
        return say("preview_legend_moves");
    const auto survivals = counts_for_life(rule.at(0), 1);
    const bool by_count = rule.states == 2 && rule.period() == 1 && survivals && survivals->decisive &&
                          survivals->spans.size() == 1;
    return by_count ? say("preview_legend") : say("preview_legend_more", say("preview_legend"));
}

message explain_cell(const universe_session& universe, point at, bool cite_rows) {
    const snapshot now = adapted_to(universe.now(), universe.setup());
    if (const auto formulas = universe.setup().rule->formulas()) {
        const auto next = make_universe(universe.setup(), now.cells, now.numbers);
        ledger counters = now.counters;
        next->advance(1, counters, pace::each_generation, {});
        message words;
        for (std::size_t index = 0; index < formulas->variables.size(); ++index) {
            const std::string& name = formulas->variables[index].name;
            const message one =
                say("explain_number", name.empty() ? say("explain_its_value") : name,
                    short_number(now.numbers->at(index, at)), formulas->formula_cell(index, at),
                    short_number(next->numbers()->at(index, at)));
            words = index == 0 ? one : say("explain_then", words, one);
        }
        return words;
    }
    return explain_cell(universe.setup(), now.cells, now.corner + at, now.counters.generation, cite_rows);
}

} // namespace calclife
