#include "support/random.hpp"

#include <gtest/gtest-spi.h>

#ifdef CALCLIFE_RAPIDCHECK
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#endif

#include <array>
#include <random>

#include "engine/chance.hpp"

namespace calclife::testing {

generator::generator(std::uint64_t seed)
    : choose_([engine = std::mt19937_64(seed)](int low, int high) mutable {
          return low + static_cast<int>(engine() % (high - low + 1));
      }) {}

void check_property(int cases, const std::function<void(generator&)>& property) {
#ifndef CALCLIFE_RAPIDCHECK
    for (int seed = 0; seed < cases; ++seed) {
        generator random(seed);
        property(random);
    }
#else
    const auto one_case = [&] {
        generator random([](int low, int high) {
            return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
        });
        ::testing::TestPartResultArray failures;
        {
            const ::testing::ScopedFakeTestPartResultReporter catcher(&failures);
            property(random);
        }
        if (failures.size() > 0)
            RC_FAIL(::testing::PrintToString(failures.GetTestPartResult(0)));
    };
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(one_case, rc::detail::TestMetadata(), params, silent);
    std::ostringstream report;
    printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
#endif
}

grid generator::cells(std::int64_t width, std::int64_t height, int states, int percent_alive) {
    // All the cells come from one choice, because RapidCheck would take very long to shrink thousands.
    generator source(between(0, 1'000'000));
    grid made(width, height);
    for (state& value : made.cells())
        if (source.chance(percent_alive))
            value = source.chance(50) ? 1 : source.between(1, states - 1);
    return made;
}

state_set generator::some_states(int states) {
    if (chance(30))
        return live_states();
    generator source(between(0, 1'000'000));
    state_set chosen;
    for (int s = 0; s < states; ++s)
        chosen[s] = source.chance(50);
    return chosen;
}

rule_spec generator::table_rule(int states) {
    std::vector<rule_row> table(between(1, 6));
    for (rule_row& row : table) {
        row.from = some_states(states);
        row.around =
            chance(85) ? named_neighbourhoods[between(0, 3)]
                       : static_cast<neighbourhood>((between(0, 511) | 1) & places_of(neighbourhood::moore));
        row.counting = some_states(states);
        row.counts = between(0, 511);
        if (chance(8)) {
            row.counting.reset(0);
            row.counts.set();
            row.share = {between(0, 2) / 4.0, between(2, 4) / 4.0, chance(50), chance(50)};
        }
        row.result = static_cast<rule_row::outcome>(chance(70) ? 0 : between(1, 2));
        row.to = chance(40) ? 0 : between(0, states - 1);
        if (row.result == rule_row::outcome::next)
            row.from.reset(states - 1);
        row.modulus = chance(70) ? 1 : between(2, 3);
        row.remainder = between(0, row.modulus - 1);
    }
    return rule_from_table("random", states, table);
}

rule_spec generator::map_rule(int states) {
    generator source(between(0, 1'000'000));
    neighbour_map map{.states = states};
    for (std::size_t index = 0; index < map.alive.size(); ++index)
        map.alive[index] = source.chance(35);
    return {.name = "random", .states = states, .transitions = {map}};
}

rule_spec generator::wide_rule(int states) {
    wide_count wide{.range = between(1, 4),
                    .form = static_cast<wide_count::shape>(between(0, 2)),
                    .counts_middle = chance(50),
                    .states = states};
    const int typical = wide.range * (wide.range + 1);
    if (chance(40)) {
        generator source(between(0, 1'000'000));
        wide.form = wide_count::shape::weighted;
        wide.counts_middle = false;
        wide.triangular = chance(20);
        const int heaviest = std::array{1, 3, 127}[between(0, 2)];
        for (int place = 0; place < (2 * wide.range + 1) * (2 * wide.range + 1); ++place)
            wide.weights.push_back(
                static_cast<std::int16_t>(source.between(heaviest == 1 ? 0 : -heaviest, heaviest)));
        for (int value = chance(30) ? 0 : states; value < states; ++value)
            wide.state_weights.push_back(source.between(0, 15));
    }
    for (auto* spans : {&wide.births, &wide.survivals})
        for (int left = between(1, 3), next = 0; left > 0; --left) {
            const int low = next + between(0, typical);
            spans->push_back({low, low + between(0, typical)});
            next = static_cast<int>(spans->back().high) + 2;
        }
    return {.name = "random", .states = states, .transitions = {wide}};
}

rule_spec generator::chance_rule(int states) {
    std::vector<rule_row> table = table_rule(states).table;
    for (rule_row& row : table)
        if (chance(70) || &row == &table.back()) {
            row.chance = chance(20) ? between(0, 4) * (certain / 4) : between(0, 1000) * (certain / 1001);
            row.per_neighbour = row.chance == certain || chance(40);
        }
    number_draws(table);
    return with_random_seed(rule_from_table("random", states, table), between(-5, 5));
}

rule_spec generator::moving_rule(int states, bool with_jumps, bool conserving) {
    using enum rule_row::outcome;
    std::vector<rule_row> table = (chance(50) ? chance_rule(states) : table_rule(states)).table;
    for (rule_row& row : table) {
        if (!conserving && chance(30) && &row != &table.back())
            continue;
        if (chance(60))
            row.counts.set();
        if (!conserving && chance(40))
            row.target = between(0, states - 1);
        else
            row.result = with_jumps && chance(30) ? jump : swap;
    }
    return with_random_seed(rule_from_table("random", states, table), between(-5, 5));
}

rule_spec generator::rule_with_marks() {
    marked_rule quiet{static_cast<marked_rule::kind>(between(0, 2)),
                      std::get<neighbour_map>(map_rule(2).transitions[0])};
    quiet.base.alive.reset(0);
    return {.name = "random", .states = quiet.states(), .transitions = {quiet}};
}

rule_spec generator::margolus_rule() {
    block_rule even;
    for (std::uint8_t& square : even.replacement)
        square = between(0, 15);
    even.replacement[0] = 0;
    return {.name = "random", .transitions = {even, block_rule{even.replacement, 1}}, .schedule = {0, 1}};
}

rule_spec conway() {
    const rule_row birth{.from = 1, .counting = live_states(), .counts = 0b1000, .to = 1};
    const rule_row death{.from = 2, .counting = live_states(), .counts = 0b111110011, .to = 0};
    return rule_from_table("B3/S23", 2, {birth, death});
}

} // namespace calclife::testing
