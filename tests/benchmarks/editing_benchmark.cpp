// Edits of Golly's metapixel galaxy, each against the time of reading its file, and the exploring of rules.

#include "analysis/search/rule_explorer.hpp"
#include "engine/editing/tree_edits.hpp"
#include "formats/io/files.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "timing.hpp"

#include <cstdio>

int main() {
    using namespace calclife;
    using namespace calclife::testing;
    const std::string file = read_whole_file("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz");
    cell_tree all;
    const double reading = best_seconds(3, [&] { all = read_pattern(file).cells; });
    std::printf("Reading %s cells: %.1f ms\n", to_string(all.population()).c_str(), 1000 * reading);
    const rect box = all.bounds();
    const rect half{box.x, box.y, box.width / 2 + 1, box.height};
    const auto time = [&](const char* name, const std::function<cell_tree()>& edit) {
        const double took = best_seconds(3, [&] { edit().population(); });
        std::printf("%s: %.1f ms, %.2f of that\n", name, 1000 * took, took / reading);
    };
    time("A click", [&] { return overlaid(all, cell_tree::from_cells(std::array{cell{box.corner(), 1}})); });
    time("Deleting half", [&] { return cells_outside(all, half); });
    time("Nudging half", [&] {
        return overlaid(cells_outside(all, half), cells_inside(all, half).moved({-1, 0}));
    });
    time("Turning it all", [&] { return reflected(all, {true, true}); });
    for (const char* base : {"", "Life"}) {
        const exploration_plan plan{*base == 0 ? nullptr : std::make_shared<rule_spec>(parse_rule(base)),
                                    1000};
        std::vector<explored_rule> found;
        const double took = best_seconds(1, [&] { found = explore_rules(plan, {}); });
        std::printf("%zu %s on all cores: %.1f s, and %d have spaceships\n", found.size(),
                    plan.base ? "mutations of Life" : "random rules", took,
                    static_cast<int>(std::ranges::count_if(
                        found, [](const explored_rule& one) { return !one.spaceships.empty(); })));
    }
}
