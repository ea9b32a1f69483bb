// The logic gates of the example workbook. Each file holds one copy of its gate for each row of the
// truth table, and its comments say where the outputs are and from when they can be read.

#include "engine/factory/make_universe.hpp"
#include "engine/universe.hpp"
#include "support/known_results.hpp"
#include "support/random.hpp"
#include "support/system.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace calclife::testing {
namespace {

struct probe {
    char a = 0;
    char b = 0;
    rect area;
};

struct gate {
    universe_setup setup{std::make_shared<rule_spec>(conway()), {edge_spec::shape::dead}};
    std::vector<probe> probes;
    std::int64_t settled = 0;
    std::vector<cell> cells;
};

gate read_gate(const std::string& name) {
    std::istringstream text(read_file(CALCLIFE_SOURCE_DIR "/examples/workbooks/gate-" + name + ".rle"));
    gate found;
    std::string body;
    for (std::string line; std::getline(text, line);) {
        std::istringstream words(line);
        std::string skip;
        if (line.starts_with("#C probe ")) {
            probe& p = found.probes.emplace_back();
            words >> skip >> skip >> p.a >> p.b >> p.area.x >> p.area.y >> p.area.width >> p.area.height;
        } else if (line.starts_with("#C settled ")) {
            words >> skip >> skip >> found.settled;
        } else if (line.starts_with("x = ")) {
            words >> skip >> skip >> found.setup.width >> skip >> skip >> skip >> found.setup.height;
        } else if (!line.starts_with('#')) {
            body += line;
        }
    }
    found.cells = plain_rle_cells(body);
    return found;
}

void check_gate(const std::string& name, const std::string& rows, bool (*truth)(bool, bool)) {
    SCOPED_TRACE(name);
    const gate tested = read_gate(name);
    std::string inputs;
    for (const probe& p : tested.probes)
        inputs += {p.a, p.b, ' '};
    ASSERT_EQ(inputs, rows);

    const auto cells = make_universe(tested.setup, cell_tree::from_cells(tested.cells));
    ledger counters;
    cells->advance(tested.settled, counters, pace::each_generation, {});
    grid halfway;
    for (int later = 0; later <= 120; ++later) {
        for (const probe& p : tested.probes) {
            const big seen = total(cells->read(p.area).counts());
            ASSERT_TRUE(truth(p.a == '1', p.b == '1') ? seen >= 5 : seen == 0)
                << "inputs " << p.a << p.b << " at generation " << tested.settled + later;
        }
        if (later == 60)
            halfway = cells->read(tested.setup.area());
        if (later < 120)
            cells->advance(1, counters, pace::each_generation, {});
    }
    EXPECT_TRUE(cells->read(tested.setup.area()) == halfway);
    EXPECT_FALSE(counters.touched_border.has_value());
}

TEST(gates, follow_their_truth_tables_for_ever) {
    check_gate("not", "0- 1- ", [](bool a, bool) { return !a; });
    check_gate("and", "00 01 10 11 ", [](bool a, bool b) { return a && b; });
    check_gate("or", "00 01 10 11 ", [](bool a, bool b) { return a || b; });
}

} // namespace
} // namespace calclife::testing
