// The functions that tell what a pattern does in the end.

#include "analysis/census/census.hpp"
#include "analysis/census/identify.hpp"
#include "analysis/verdict/verdict.hpp"
#include "functions/arguments.hpp"

namespace calclife::functions {

namespace {

constexpr big default_limit = 100'000;

/// Gives nothing if there is no verdict within the limit of generations, or within the time limit.
value_rows from_verdict(const call& given, big verdict::*field) {
    const subject from = subject_of(given, edge_spec::shape::infinite);
    const auto found = find_verdict(from.setup, from.cells, count_or(given.value("limit"), default_limit),
                                    given.out_of_time);
    return found ? value_rows{{counter_value(*found.*field)}} : value_rows{};
}

} // namespace

value_rows lifespan(const call& given) {
    return from_verdict(given, &verdict::since);
}

value_rows period(const call& given) {
    return from_verdict(given, &verdict::period);
}

value_rows identify(const call& given) {
    const subject from = subject_of(given, edge_spec::shape::infinite);
    return {{given.language.translate(
        calclife::identify(from.setup.rule, from.cells, given.out_of_time).description)}};
}

value_rows census(const call& given) {
    const subject from = subject_of(given, edge_spec::shape::infinite);
    value_rows rows;
    for (const census_row& row : take_census(from.setup, from.cells, 0, given.out_of_time))
        rows.push_back({given.language.translate(row.name), row.apgcode, static_cast<double>(row.count)});
    return rows.empty() ? value_rows{{cell_value{}, cell_value{}, 0.0}} : rows;
}

} // namespace calclife::functions
