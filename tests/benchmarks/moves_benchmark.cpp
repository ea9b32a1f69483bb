// The rules of the examples in which things move, against the naive stepper on one core, and at ten times the
// size.

#include "core/text.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/soup.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "support/naive.hpp"
#include "timing.hpp"

#include <cstdio>
#include <fstream>
#include <malloc.h>

namespace {

using namespace calclife;
using namespace calclife::testing;

/// The rule of an example's source, with its parameters as they start.
rule_spec rule_of_example(const std::string& name) {
    std::ifstream source(CALCLIFE_SOURCE_DIR "/examples/workbooks/" + name + ".txt");
    std::map<std::string, std::string> parameters;
    value_rows rows;
    for (std::string line; std::getline(source, line);) {
        std::string_view rest = line;
        if (text::take(rest, "parameter "))
            parameters[std::string(text::trim(text::split(rest, '#')[0]))] =
                text::trim(text::split(rest, '#')[2]);
        if (!text::take(rest, "line "))
            continue;
        rows.emplace_back();
        for (const std::string_view part : text::split(rest, '#')) {
            std::string field(text::trim(part));
            for (const auto& [parameter, value] : parameters)
                if (field.starts_with('=') && field.find(parameter) != text::npos)
                    field = field.starts_with("=\"<") ? "<" + std::to_string(100 * std::stod(value)) + '%'
                                                      : value;
            rows.back().emplace_back(field);
        }
    }
    return parse_rule_table(rows, name);
}

struct cost {
    double seconds_a_cell;
    double bytes_a_cell;
};

cost cost_of(const universe_setup& setup, const grid& start, int generations) {
    const cell_tree seed = cell_tree::from_grid(start);
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    double bytes = 0;
    const double taken = best_seconds(5, [&] {
        const auto cells = make_universe(setup, seed);
        ledger counters;
        cells->advance(generations, counters, pace::each_generation, {});
        bytes = in_use() - before;
    });
    const auto size = static_cast<double>(start.cells().size());
    return {taken / generations / size, bytes / size};
}

} // namespace

int main() {
    constexpr int generations = 40;
    std::printf("A 234 x 226 torus, filled by the rule's shares, on %s\n", best_instruction_set().name);
    for (const char* name : {"wind", "road", "hourglass", "foxes", "town"}) {
        const auto rule = std::make_shared<rule_spec>(rule_of_example(name));
        const auto start_of = [&](const universe_setup& setup) {
            return make_mixture(setup.width, setup.height,
                                rule->shares.empty() ? std::map<state, double>{{1, 0.4}} : rule->shares, {},
                                1);
        };
        const universe_setup small{rule, {edge_spec::shape::torus}, 234, 226};
        const universe_setup large{rule, {edge_spec::shape::torus}, 740, 715};
        const cost ours = cost_of(small, start_of(small), generations);
        const cost tenfold = cost_of(large, start_of(large), generations);
        const double naive = best_seconds(2,
                                          [&] {
                                              grid cells = start_of(small);
                                              ledger counters;
                                              naive_advance(small, cells, counters, generations);
                                          }) /
                             generations / (234 * 226);
        std::printf("%-10s %6.0f generations/s %6.1fx the naive stepper; at 740 x 715 a cell takes %.2fx the "
                    "time and %.2fx the memory (%.0f bytes)\n",
                    name, 1 / ours.seconds_a_cell / (234 * 226), naive / ours.seconds_a_cell,
                    tenfold.seconds_a_cell / ours.seconds_a_cell, tenfold.bytes_a_cell / ours.bytes_a_cell,
                    tenfold.bytes_a_cell);
    }
}
