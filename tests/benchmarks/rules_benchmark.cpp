// Each family of rules against bgolly on the same bounded soup, with births and deaths counted and every
// generation computed. Each side's time to load the soup and run no generations is subtracted.
// Before that come B/S rules against Life, on each instruction set. The argument `ratios` stops there.

#include "engine/factory/make_universe.hpp"
#include "engine/plane/plane.hpp"
#include "engine/soup.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/golly.hpp"
#include "support/naive.hpp"
#include "support/system.hpp"
#include "timing.hpp"

#include <algorithm>
#include <cstdio>

namespace {

using namespace calclife;
using namespace calclife::testing;

constexpr std::int64_t width = 234;
constexpr std::int64_t height = 226;

constexpr int attempts = 5;

universe_setup torus_of(const std::string& name) {
    const rule_spec rule = parse_rule(name, [](std::string_view file) { return find_rule_file(file, {}); });
    return {std::make_shared<rule_spec>(rule), {edge_spec::shape::torus}, width, height};
}

/// Every live state appears if the rule comes from a file.
grid soup_for(const rule_spec& rule, bool all_states) {
    grid soup = make_soup(width, height, 0.5, 1);
    for (int value = 2; all_states && value < rule.states; ++value) {
        const grid chosen = make_soup(width, height, 1.0 / value, value);
        for (std::size_t i = 0; i < soup.cells().size(); ++i)
            if (soup.cells()[i] != 0 && chosen.cells()[i] != 0)
                soup.cells()[i] = value;
    }
    return soup;
}

double our_seconds(const universe_setup& setup, const grid& soup, int generations, grid& result) {
    const cell_tree seed = cell_tree::from_grid(soup);
    return best_seconds(1, [&] {
        const auto cells = make_universe(setup, seed);
        ledger counters = ledger_of(soup);
        cells->advance(generations, counters, pace::each_generation, {});
        result = cells->read(setup.area());
    });
}

double billions_a_second(int generations, double seconds) {
    return 1e-9 * width * height * generations / seconds;
}

struct race {
    const char* family;
    const char* rule;
    const char* algorithm;
    int generations;
};

/// For each side, its best time for that many generations less its best for none. They take turns, in case
/// the machine's speed varies.
std::pair<double, double> stepping_seconds(int generations, const std::function<double(int)>& ours,
                                           const std::function<double(int)>& theirs) {
    std::array<double, 4> best{1e9, 1e9, 1e9, 1e9};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::array times{ours(0), ours(generations), theirs(0), theirs(generations)};
        std::transform(best.begin(), best.end(), times.begin(), best.begin(),
                       [](double a, double b) { return std::min(a, b); });
    }
    return {best[1] - best[0], best[3] - best[2]};
}

bool run(const race& one) {
    const universe_setup setup = torus_of(one.rule);
    const grid soup = soup_for(*setup.rule, std::string_view(one.algorithm) == "RuleLoader");
    grid result;

    const scratch_folder folder;
    write_file(folder / "soup.rle", golly_rle(soup, golly_name(*setup.rule) + ":T234,226"));
    const auto golly_seconds = [&](int generations) {
        return best_seconds(1, [&] {
            run_bgolly(one.algorithm, folder / "soup.rle", {"-q", "-q", "-m", std::to_string(generations)});
        });
    };
    const auto [ours, theirs] = stepping_seconds(
        one.generations, [&](int generations) { return our_seconds(setup, soup, generations, result); },
        golly_seconds);
    const bool same = cropped(result) == golly_cells(one.algorithm, folder / "soup.rle", one.generations);
    std::printf("%-26s %7.2f G updates/s %7.1fx bgolly%s\n", one.family,
                billions_a_second(one.generations, ours), theirs / ours, same ? "" : "  THE CELLS DIFFER");
    return same;
}

void revisited() {
    const universe_setup setup = torus_of("Revisited");
    const grid soup = soup_for(*setup.rule, false);
    grid result;
    const auto [our_time, naive_time] = stepping_seconds(
        20, [&](int generations) { return our_seconds(setup, soup, 100 * generations, result); },
        [&](int generations) {
            grid cells = soup;
            ledger counters = ledger_of(soup);
            return best_seconds(1, [&] { naive_advance(setup, cells, counters, generations); });
        });
    const double ours = billions_a_second(2000, our_time);
    const double naive = billions_a_second(20, naive_time);
    std::printf("%-26s %7.2f G updates/s %7.1fx the naive stepper\n", "Revisited", ours, ours / naive);
}

/// Seconds for a soup that fills a square. The plane runs it so briefly that every tile stays awake under
/// every rule, and the time to load it is left out.
double square_seconds(const char* rule, edge_spec::shape form, std::int64_t side,
                      const instruction_set& isa) {
    const bool plane = form == edge_spec::shape::infinite;
    const universe_setup setup{std::make_shared<rule_spec>(parse_rule(rule)), {form}, side, side};
    const grid soup = make_soup(side, side, 0.5, 1);
    const cell_tree seed = cell_tree::from_grid(soup);
    const auto cells = plane ? make_plane(setup.rule, seed, {.second_thread = false, .isa = &isa})
                             : make_universe(setup, seed, isa);
    ledger counters = ledger_of(soup);
    cells->advance(2, counters, pace::each_generation, {});
    const std::int64_t generations = plane ? 60 : 200'000'000 / (side * side);
    return best_seconds(1, [&] { cells->advance(generations, counters, pace::each_generation, {}); });
}

void against_life(edge_spec::shape form, std::int64_t side, const instruction_set& isa) {
    constexpr std::array rules{"B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B368/S245", "B1357/S02468"};
    std::array<double, rules.size()> best{};
    best.fill(1e9);
    for (int attempt = 0; attempt < attempts; ++attempt)
        for (std::size_t i = 0; i < rules.size(); ++i)
            best[i] = std::min(best[i], square_seconds(rules[i], form, side, isa));
    std::printf("%-8s %s %4d: Life %5.2f ms;", isa.name, form == edge_spec::shape::torus ? "torus" : "plane",
                static_cast<int>(side), 1000 * best[0]);
    for (std::size_t i = 1; i < rules.size(); ++i)
        std::printf("  %s %.2f", rules[i], best[0] / best[i]);
    std::printf("\n");
}

} // namespace

int main(int count, char** arguments) {
    for (const instruction_set* isa : available_instruction_sets()) {
        against_life(edge_spec::shape::torus, 230, *isa);
        against_life(edge_spec::shape::torus, 2048, *isa);
        against_life(edge_spec::shape::infinite, 2048, *isa);
    }
    if (count > 1 && std::string_view(arguments[1]) == "ratios")
        return 0;

    constexpr race races[] = {
        {"Life", "Life", "QuickLife", 2000},
        {"B/S", "Day & Night", "QuickLife", 1000},
        {"von Neumann", "B13/S012V", "QuickLife", 500},
        {"hexagonal", "B245/S3H", "QuickLife", 500},
        {"Hensel", "B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8", "QuickLife", 500},
        {"MAP", "MAPRq7x0Lw3ZkP9aT5mVb2YhJc8NfU1sD4gEo6iKz+WtXrHyMlCe/Bn0vQ7uA3pSj9dGI5xF2kOw8Lb1Tm6ZcRy4g",
         "QuickLife", 500},
        {"Wolfram", "W30", "QuickLife", 500},
        {"Generations", "Star Wars", "Generations", 100},
        {"Generations with Hensel", "B2-i3/S2a34/C4", "Generations", 100},
        {"Larger than Life, square", "Bosco", "Larger than Life", 500},
        {"Larger than Life, diamond", "R7,C0,M1,S33..57,B33..44,NN", "Larger than Life", 300},
        {"Larger than Life, circle", "R6,C0,M1,S41..75,B41..58,NC", "Larger than Life", 300},
        {"WireWorld", "WireWorld", "RuleLoader", 200},
        {"rule file, table", "Langtons-Loops", "RuleLoader", 200},
        {"rule file, large table", "Tempesti", "RuleLoader", 100},
        {"rule file, tree", "Langtons-Ant", "RuleLoader", 200},
    };
    std::printf("A 234 x 226 torus, 50%% alive, on %s\n", best_instruction_set().name);
    revisited();
    bool agreed = true;
    for (const race& one : races)
        agreed = run(one) && agreed;
    return agreed ? 0 : 1;
}
