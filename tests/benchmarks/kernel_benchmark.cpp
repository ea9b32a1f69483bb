// The bare kernel, for tests/office/benchmark.py to hold the speed `max` against.

#include "engine/soup.hpp"
#include "engine/universe.hpp"
#include "formats/rule_text.hpp"

#include <chrono>
#include <iostream>

int main() { // NOLINT(bugprone-exception-escape): a failure may as well end the program.
    using namespace calclife;
    constexpr int generations = 100'000;
    const world where{std::make_shared<rule>(parse_rule("Revisited")), {}, 234, 226};
    const auto cells = make_universe(where, cell_tree::from_grid(make_soup(234, 226, 0.35, 1)));
    ledger accounts;
    const auto start = std::chrono::steady_clock::now();
    cells->advance(generations, accounts, pace::each_generation, {});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    std::cout << generations / took.count() << " generations a second of Revisited at 234 x 226\n";
}
