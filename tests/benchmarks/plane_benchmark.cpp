// The plane against bgolly, with our births and deaths counted. Arguments name the cases to run: `soup`,
// `wide`, or a pattern below; with none, all run. The time to start and to read the file is left out on both
// sides.
//
// For a pattern, we choose between tiles and HashLife as the product does. bgolly is tried with several
// step sizes, and its best time counts. Each side has 1,000 MB.

#include "engine/plane/plane.hpp"
#include "engine/soup.hpp"
#include "formats/io/files.hpp"
#include "formats/patterns/pattern.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "support/golly.hpp"
#include "support/system.hpp"
#include "timing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace {

using namespace calclife;
using namespace calclife::testing;

struct timed_run {
    double seconds = 0;
    big population = 0;
};

timed_run run_ours(const rule_spec& rule, const cell_tree& seed, big generations,
                   const plane_options& options, int runs) {
    timed_run result;
    const auto shared = std::make_shared<const rule_spec>(rule);
    const big placed = seed.population();
    result.seconds = best_seconds(runs, [&] {
        ledger counters{.placed = placed};
        make_plane(shared, seed, options)->advance(generations, counters, pace::may_jump, [] {
            return false;
        });
        result.population = counters.balance();
    });
    return result;
}

bool soup() {
    const grid cells = make_soup(2048, 2048, 0.5, 1);
    const scratch_folder folder;
    write_file(folder / "soup.rle", golly_rle(cells, "B3/S23"));
    const auto golly_seconds = [&](const char* generations) {
        return best_seconds(3, [&] {
            run_bgolly("QuickLife", folder / "soup.rle", {"-q", "-q", "-m", generations});
        });
    };
    const double theirs = golly_seconds("1000") - golly_seconds("0");
    const big population = golly_population("QuickLife", folder / "soup.rle", 1000);
    std::printf("2048 x 2048 soup, 1,000 generations: QuickLife %.3f s\n", theirs);
    bool agreed = true;
    for (const instruction_set* isa : available_instruction_sets()) {
        const auto with = [&](bool second_thread) {
            return run_ours(parse_rule("Life"), cell_tree::from_grid(cells), 1000,
                            {.second_thread = second_thread, .isa = isa}, 5);
        };
        const timed_run one = with(false);
        const timed_run two = with(true);
        agreed = agreed && one.population == population && two.population == population;
        std::printf("  %-9s one core %.3f s, %.1fx; two cores %.3f s, %.1fx, a gain of %.2f\n", isa->name,
                    one.seconds, theirs / one.seconds, two.seconds, theirs / two.seconds,
                    one.seconds / two.seconds);
    }
    return agreed;
}

/// Larger than Life, on one core.
bool wide_soup(const char* rule, int side, int generations) {
    const grid cells = make_soup(side, side, 0.5, 1);
    const scratch_folder folder;
    write_file(folder / "soup.rle", golly_rle(cells, rule));
    const double loading =
        best_seconds(3, [&] { golly_population("Larger than Life", folder / "soup.rle", 0); });
    big population = 0;
    const double theirs =
        best_seconds(
            1, [&] { population = golly_population("Larger than Life", folder / "soup.rle", generations); }) -
        loading;
    std::printf("%s, %d x %d soup, %d generations: bgolly %.3f s\n", rule, side, side, generations, theirs);
    bool agreed = true;
    for (const instruction_set* isa : available_instruction_sets()) {
        const timed_run ours = run_ours(parse_rule(rule), cell_tree::from_grid(cells), generations,
                                        {.second_thread = false, .isa = isa}, 3);
        agreed = agreed && ours.population == population;
        std::printf("  %-9s %.3f s, %.1fx\n", isa->name, ours.seconds, theirs / ours.seconds);
    }
    return agreed;
}

bool wide() {
    bool agreed = wide_soup("R5,C0,M1,S34..58,B34..45,NM", 1024, 500); // This is Bosco's rule.
    for (const char* rule : {"R7,C0,M1,S33..57,B33..44,NN", "R6,C0,M1,S41..75,B41..58,NC",
                             "R10,C0,M1,S123..212,B123..170,NM", "R2,C3,M0,S6..11,B8..10,NM"})
        agreed = wide_soup(rule, 512, 200) && agreed;
    return agreed;
}

struct jump {
    std::string name;
    std::string file;
    int exponent;
    std::string algorithm = "HashLife";
};

/// A run that is already slower than the best is cut short.
timed_run run_golly(const jump& one) {
    const auto bgolly = [&](double longest_delay, const std::vector<std::string>& options) {
        std::vector<std::string> command{
            "timeout", std::to_string(longest_delay),      "bgolly", "-a",   one.algorithm,
            "-s",      golly_path("Rules").string() + "/", "-M",     "1000", "-q",
            "-q"};
        command.insert(command.end(), options.begin(), options.end());
        command.push_back(golly_path("Patterns/" + one.file));
        try {
            return best_seconds(1, [&] { output_of(command); });
        } catch (const std::runtime_error&) {
            return longest_delay;
        }
    };
    const std::string goal = to_string(big{1} << one.exponent);
    double best = 600;
    std::string best_step;
    for (const int fewer : {0, 4, 8}) {
        const std::string step = to_string(big{1} << (one.exponent - fewer));
        if (const double seconds = bgolly(best, {"-m", goal, "-i", step}); seconds < best) {
            best = seconds;
            best_step = step;
        }
    }
    best = std::min(best, bgolly(best, {"-m", goal, "-2"}));
    std::string printed = run_bgolly(one.algorithm, golly_path("Patterns/" + one.file),
                                     {"-M", "1000", "-m", goal, "-i", best_step});
    printed.erase(0, printed.rfind(": ") + 1);
    std::erase_if(printed, [](char c) { return c == ',' || c <= ' '; });
    return {best - bgolly(600, {"-m", "0"}), parse_big(printed).value_or(-1)};
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> names(argv + 1, argv + argc);
    const auto wanted = [&](const std::string& name) {
        return names.empty() || std::count(names.begin(), names.end(), name) != 0;
    };
    bool agreed = !wanted("soup") || soup();
    agreed = (!wanted("wide") || wide()) && agreed;
    const jump jumps[] = {
        {"metapixel-galaxy", "HashLife/metapixel-galaxy.mc.gz", 20},
        {"metacatacryst", "HashLife/metacatacryst.mc", 32},
        {"catacryst", "HashLife/catacryst.mc", 26},
        {"gotts-dots", "HashLife/gotts-dots.mc", 30},
        {"mosquito5", "HashLife/mosquito5.mc", 26},
        {"twinprimes", "Life/Miscellaneous/twinprimes.rle", 18},
        {"Turing-Machine-3-state", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 24},
        {"demonoid", "HashLife/demonoid-c512-hashlife-friendly.mc.gz", 16},
        {"linear-propagator", "HashLife/linear-propagator-p237228340.mc.gz", 20},
        {"loafer-gun", "HashLife/loafer-gun-p8388608-linear.mc.gz", 18},
        {"wick-extruder", "HashLife/triple-Snark-wick-extruder.rle.gz", 14},
        {"primes", "WireWorld/primes.mc", 22, "RuleLoader"},
    };
    double log_ratios = 0;
    int measured = 0;
    for (const jump& one : jumps) {
        if (!wanted(one.name))
            continue;
        const pattern source = read_pattern(read_whole_file(golly_path("Patterns/" + one.file)));
        const rule_spec rule = parse_rule(source.rule_text.value_or(""),
                                          [](std::string_view name) { return find_rule_file(name, {}); });
        const timed_run ours = run_ours(rule, source.cells, big{1} << one.exponent, {}, 1);
        const timed_run theirs = run_golly(one);
        agreed = agreed && ours.population == theirs.population;
        std::printf("%-23s to 2^%d: %7.3f s, bgolly %7.3f s, %5.2fx; population %s\n", one.name.c_str(),
                    one.exponent, ours.seconds, theirs.seconds, theirs.seconds / ours.seconds,
                    to_string(ours.population).c_str());
        log_ratios += std::log(theirs.seconds / ours.seconds);
        ++measured;
    }
    if (measured > 1)
        std::printf("Geometric mean: %.2fx\n", std::exp(log_ratios / measured));
    if (!agreed)
        std::printf("THE POPULATIONS DIFFER\n");
    return agreed ? 0 : 1;
}
