#include "engine/background.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

namespace {

std::vector<count_span> complement(const std::vector<count_span>& spans, count_span all) {
    std::vector<count_span> others;
    for (const count_span& span : spans) {
        if (span.low > all.low)
            others.push_back({all.low, span.low - 1});
        all.low = span.high + 1;
    }
    if (all.low <= all.high)
        others.push_back(all);
    return others;
}

std::int64_t count_among(const wide_count& wide, state everywhere) {
    return wide.count_at({}, [=](point) { return everywhere; });
}

wide_count inverted(wide_count wide, bool input, bool output) {
    const std::int64_t both = count_among(wide, 0) + count_among(wide, 1);
    if (input) {
        // The cell itself is inverted too, so the two lists change places.
        std::swap(wide.births, wide.survivals);
    }
    for (std::vector<count_span>* spans : {&wide.births, &wide.survivals}) {
        if (input) {
            std::reverse(spans->begin(), spans->end());
            for (count_span& span : *spans)
                span = {both - span.high, both - span.low};
        }
        if (output)
            *spans = complement(*spans, wide.possible_counts());
    }
    return wide;
}

/// The transition between cells that are shown inverted before it, after it, or both.
transition inverted(const transition& step, bool input, bool output) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return inverted(*wide, input, output);
    if (const auto* margolus = std::get_if<block_rule>(&step)) {
        block_rule made = *margolus;
        for (unsigned square = 0; square < made.replacement.size(); ++square)
            made.replacement[square] =
                margolus->replacement[input ? 15 - square : square] ^ (output ? 15U : 0U);
        return made;
    }
    neighbour_map map;
    for (unsigned index = 0; index < map.alive.size(); ++index)
        map.alive[index] = (next_state(step, block_of(input ? ~index : index)) != 0) != output;
    return map;
}

bool next_background(const transition& step, bool alive) {
    if (const auto* wide = std::get_if<wide_count>(&step))
        return wide->outcome(alive ? 1 : 0, count_among(*wide, alive ? 1 : 0)) != 0;
    return next_state(step, block_of(alive ? ~0U : 0U)) != 0;
}

} // namespace

std::shared_ptr<const rule_spec> rule_for_edges(std::shared_ptr<const rule_spec> rule,
                                                const edge_spec& edges) {
    if (rule->literal)
        return edges.endless() ? rule : rule->literal;
    if (!edges.endless() || rule->states != 2 || rule->depends_on_generation() ||
        !rule->births_from_nothing())
        return rule;
    const auto after_period = [&](bool alive) {
        for (int phase = 0; phase < rule->period(); ++phase)
            alive = next_background(rule->at(phase), alive);
        return alive;
    };
    const bool first = after_period(false) && after_period(true);
    const int period = rule->period() * (after_period(first) == first ? 1 : 2);
    if (period > max_period)
        return rule;
    rule_spec made = *rule;
    made.literal = rule;
    made.transitions.clear();
    made.schedule.clear();
    bool alive = first;
    for (int phase = 0; phase < period; ++phase) {
        const bool before = std::exchange(alive, next_background(rule->at(phase), alive));
        transition step = inverted(rule->at(phase), before, alive);
        const auto known = std::find(made.transitions.begin(), made.transitions.end(), step);
        made.schedule.push_back(static_cast<int>(known - made.transitions.begin()));
        if (known == made.transitions.end())
            made.transitions.push_back(std::move(step));
    }
    // A Margolus rule may leave the background chequered, which no inversion hides.
    return made.births_from_nothing() ? rule : std::make_shared<const rule_spec>(std::move(made));
}

} // namespace calclife
