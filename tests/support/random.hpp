#pragma once

#include "engine/rule.hpp"

#include <functional>

namespace calclife::testing {

/// Makes random inputs. Within `check_property`, RapidCheck makes each choice, so that it can shrink a
/// failure.
class generator {
public:
    /// For a test that only needs some fixed, arbitrary input.
    explicit generator(std::uint64_t seed);
    explicit generator(std::function<int(int low, int high)> choose) : choose_(std::move(choose)) {}

    /// From `low` to `high`, both included.
    int between(int low, int high) { return choose_(low, high); }
    bool chance(int percent) { return between(0, 99) < percent; }

    grid cells(std::int64_t width, std::int64_t height, int states, int percent_alive = 40);
    /// A table with several neighbourhoods, counted sets and phases.
    rule_spec table_rule(int states);
    rule_spec map_rule(int states);
    rule_spec wide_rule(int states);
    /// A table in which at least one row draws lots.
    rule_spec chance_rule(int states);
    /// A table with events. If it is `conserving`, it has only swaps and jumps.
    rule_spec moving_rule(int states, bool with_jumps, bool conserving);
    /// A History, Super or Investigator rule.
    rule_spec rule_with_marks();
    rule_spec margolus_rule();

private:
    state_set some_states(int states);

    std::function<int(int low, int high)> choose_;
};

/// Has RapidCheck try the property on that many cases, always the same ones. The property may use
/// GoogleTest's assertions. A failure is reported with the smallest case that shows it.
void check_property(int cases, const std::function<void(generator&)>& property);

rule_spec conway();

} // namespace calclife::testing
