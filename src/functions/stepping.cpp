// The functions that run cells for a given number of generations.

#include "core/error.hpp"
#include "engine/factory/make_universe.hpp"
#include "functions/arguments.hpp"

namespace calclife::functions {

namespace {

std::unique_ptr<universe> run(const call& given, const subject& from, big generations, ledger& counters) {
    auto cells = make_universe(from.setup, from.cells);
    counters.placed = from.cells.population();
    cells->advance(generations, counters, pace::may_jump, given.out_of_time);
    if (counters.generation < generations)
        throw error("formula_took_too_long");
    return cells;
}

ledger final_counters(const call& given) {
    ledger counters;
    run(given, subject_of(given, edge_spec::shape::infinite), count_or(given.value("generations"), 0),
        counters);
    return counters;
}

} // namespace

value_rows step(const call& given) {
    const subject from = subject_of(given, edge_spec::shape::dead);
    check_size(from.setup.width, from.setup.height);
    ledger counters;
    return rows_of(
        run(given, from, count_or(given.value("generations"), 1), counters)->read(from.setup.area()));
}

value_rows population(const call& given) {
    return {{counter_value(final_counters(given).balance())}};
}

value_rows births(const call& given) {
    return {{counter_value(final_counters(given).births)}};
}

value_rows deaths(const call& given) {
    return {{counter_value(final_counters(given).deaths)}};
}

} // namespace calclife::functions
