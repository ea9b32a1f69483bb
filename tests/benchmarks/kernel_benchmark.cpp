// The bare kernel, for tests/office/benchmark.py to hold the speed `max` against.

#include "engine/factory/make_universe.hpp"
#include "engine/soup.hpp"
#include "engine/universe.hpp"
#include "formats/rules/rule_text.hpp"

#include <chrono>
#include <iostream>

int main() { // NOLINT(bugprone-exception-escape): a failure may as well end the program.
    using namespace calclife;
    constexpr int generations = 100'000;
    const universe_setup setup{std::make_shared<rule_spec>(parse_rule("Revisited")), {}, 234, 226};
    const auto cells = make_universe(setup, cell_tree::from_grid(make_soup(234, 226, 0.35, 1)));
    ledger counters;
    const auto start = std::chrono::steady_clock::now();
    cells->advance(generations, counters, pace::each_generation, {});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    std::cout << generations / took.count() << " generations a second of Revisited at 234 x 226\n";
}
