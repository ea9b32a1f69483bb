// The search on 16 x 16 soups, to a verdict and on one core, against bgolly's QuickLife stepping each soup
// as many generations as its verdict took. bgolly runs one soup a process, so the time of the same process
// with no generations to run is subtracted. Every time is the best of three.

#include "analysis/search/search.hpp"
#include "analysis/verdict/verdict.hpp"
#include "engine/instruction_set.hpp"
#include "engine/soup.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/golly.hpp"
#include "support/system.hpp"
#include "timing.hpp"

#include <cstdio>

namespace {

using namespace calclife;
using namespace calclife::testing;

/// Rules in which some soups, or all of them, grow for ever.
void growing_soups() {
    const auto plan_for = [](const char* rule) {
        return search_plan{
            .rule = std::make_shared<rule_spec>(parse_rule(rule)), .tries = 2000, .threads = 1};
    };
    soup_census found;
    const double life = best_seconds(3, [&] { census_of_soups(plan_for("Life"), {}); });
    const double high_life = best_seconds(3, [&] { found = census_of_soups(plan_for("HighLife"), {}); });
    std::printf(
        "A census of 2,000 soups: Life %.3f s, HighLife %.3f s, %.1f times as long, with %d growing\n", life,
        high_life, high_life / life, static_cast<int>(found.growing));
    const search_plan seeds = plan_for("Seeds");
    std::printf("1,000 separate verdicts under Seeds: %.2f s\n", best_seconds(1, [&] {
                    for (int seed = 1; seed <= 1000; ++seed)
                        find_verdict({seeds.rule, {edge_spec::shape::infinite}},
                                     cell_tree::from_grid(seeds.soup(seed)), seeds.limit, {});
                }));
}

} // namespace

int main() {
    growing_soups();

    constexpr int batches = 8;
    search_plan plan{.rule = std::make_shared<rule_spec>(parse_rule("Life")), .tries = 50, .threads = 1};
    const auto soup_of = [&](std::int64_t seed) {
        return make_soup(plan.width, plan.height, plan.density, seed);
    };
    const scratch_folder folder;
    double ours = 0;
    double theirs = 0;
    big generations = 0;
    bool agreed = true;
    for (int batch = 0; batch < batches; ++batch, plan.first_seed += plan.tries)
        for (const search_result& row : search(plan, {})) {
            if (row.seed % 10 == 0) // The two sides take turns, in case the machine's speed varies.
                ours += best_seconds(3, [&] { search(plan, {}); }) * 10 / plan.tries;
            write_file(folder / "soup.rle", golly_rle(soup_of(row.seed), "B3/S23"));
            const auto golly_seconds = [&](big last) {
                return best_seconds(3, [&] {
                    run_bgolly("QuickLife", folder / "soup.rle", {"-q", "-q", "-m", to_string(last)});
                });
            };
            const big lifespan = row.lifespan.value_or(plan.limit);
            verdict_finder finder({plan.rule, {edge_spec::shape::infinite}},
                                  cell_tree::from_grid(soup_of(row.seed)), 0);
            finder.look(plan.limit, {});
            theirs += golly_seconds(finder.reached()) - golly_seconds(0);
            generations += finder.reached();
            agreed = agreed && golly_population("QuickLife", folder / "soup.rle",
                                                static_cast<std::int64_t>(lifespan)) == row.population;
        }
    std::printf("%d soups, %s generations, on %s: %.3f s, QuickLife %.3f s, %.1fx%s\n", batches * plan.tries,
                to_string(generations).c_str(), best_instruction_set().name, ours, theirs, theirs / ours,
                agreed ? "" : "  THE POPULATIONS DIFFER");

    plan.tries = 5000;
    for (const int threads : {1, 0}) {
        plan.threads = threads;
        std::printf("%s: %.0f soups a second\n", threads == 1 ? "One core" : "All cores",
                    plan.tries / best_seconds(1, [&] { search(plan, {}); }));
    }
    std::printf("1,000 separate verdicts: %.2f s\n", best_seconds(1, [&] {
                    for (int seed = 1; seed <= 1000; ++seed)
                        find_verdict({plan.rule, {edge_spec::shape::infinite}},
                                     cell_tree::from_grid(soup_of(seed)), plan.limit, {});
                }));
    return agreed ? 0 : 1;
}
