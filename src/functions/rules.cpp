// The functions that tell how a rule looks at cells.

#include "analysis/teaching/explain.hpp"
#include "engine/neighbours.hpp"
#include "functions/arguments.hpp"

namespace calclife {

value_rows functions::neighbours(const call& given) {
    const subject from = subject_of(given, edge_spec::shape::dead);
    return rows_of(from.setup.width,
                   neighbour_counts(from.setup.rule->at(0), from.setup.edges, from.whole()));
}

value_rows functions::describe(const call& given) {
    const value_rows& rule = given.rows("rule");
    const std::string name = rule.size() == 1 && rule[0].size() == 1 ? text_argument(rule[0][0]) : "";
    return {{given.language.translate(describe_rule(rule_of(rule, name), given.language))}};
}

} // namespace calclife
