#include "support/random.hpp"

#include <gtest/gtest-spi.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <random>

namespace calclife::testing {

generator::generator(std::uint64_t seed)
    : choose_([engine = std::mt19937_64(seed)](int low, int high) mutable {
          return low + static_cast<int>(engine() % (high - low + 1));
      }) {}

void check_property(int cases, const std::function<void(generator&)>& property) {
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
        row.around = static_cast<neighbourhood>(between(0, 3));
        row.counting = some_states(states);
        row.counts = between(0, 511);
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
    wide.birth_min = between(0, typical);
    wide.birth_max = wide.birth_min + between(0, typical);
    wide.survival_min = between(0, typical);
    wide.survival_max = wide.survival_min + between(0, typical);
    return {.name = "random", .states = states, .transitions = {wide}};
}

rule_spec conway() {
    const rule_row birth{.from = 1, .counting = live_states(), .counts = 0b1000, .to = 1};
    const rule_row death{.from = 2, .counting = live_states(), .counts = 0b111110011, .to = 0};
    return rule_from_table("B3/S23", 2, {birth, death});
}

} // namespace calclife::testing
