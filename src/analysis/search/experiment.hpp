#pragma once

#include "engine/field/field.hpp"
#include "engine/universe.hpp"

#include <optional>
#include <vector>

namespace calclife {

constexpr int max_experiment_runs = 100'000;

/// Many runs of one universe, in which one number takes several values.
struct experiment_plan {
    struct variant {
        double value = 0;
        /// With the parameter at that value.
        std::shared_ptr<const rule_spec> rule;
    };

    universe_setup setup;
    cell_tree start;
    /// What those cells hold under a rule of formulas. It may be null.
    field_ptr numbers;
    big first_generation = 0;
    std::vector<variant> variants;
    /// The values are densities. Each cell of `setup.area()` that is in state 0 or 1 is then drawn anew for
    /// each run, and cells in other states, such as a fire, stay.
    bool varies_density = false;
    /// Each run starts from a new mixture that follows the shares of its rule.
    bool follows_shares = false;
    int repeats = 10;
    /// Run i has the seed `first_seed + i`.
    std::int64_t first_seed = 1;
    /// A run stops after so many generations, or sooner if no cell is in the state `until_gone`.
    std::int64_t generations = 1000;
    std::optional<state> until_gone;
    /// 0 for one on each core.
    int threads = 0;

    cell_tree start_of(const variant& with, std::int64_t seed) const;
    /// Looking at every generation is worth its cost for a model, which names its states or draws lots.
    bool finds_peaks() const {
        return !setup.rule->formulas() && (setup.rule->has_chances() || !setup.rule->state_names.empty());
    }
};

struct experiment_run {
    double value = 0;
    std::int64_t seed = 0;
    std::int64_t generations = 0;
    ledger counters;
    /// For the states up to `listed_states`. State 0 is counted in the range.
    std::vector<big> counts;
    struct peak {
        big count = -1;
        /// The first with that count.
        big generation = 0;

        bool operator==(const peak&) const = default;
    };
    /// For the same states, if the plan `finds_peaks`.
    std::vector<peak> peaks;
    /// Whether the highest state of the start has spread to the side of the range that is furthest from it.
    /// If that state is 1, whether that side has changed in the end.
    bool reached_far_side = false;
    /// For real numbers: the total, the minimum, the maximum and the change of the first variable.
    std::array<double, 4> numbers{};

    bool operator==(const experiment_run&) const = default;
};

constexpr int listed_states = 16;

/// Empty if interrupted.
std::optional<experiment_run> run_once(const experiment_plan& plan, const experiment_plan::variant& with,
                                       std::int64_t seed, const interrupt& stop);

/// The runs in order, value by value. `cancelled` is as in `search`, and then only those that were finished
/// are given.
std::vector<experiment_run> run_experiment(const experiment_plan& plan,
                                           const std::function<bool(int done)>& cancelled);

/// Reads a list such as `0.1; 0.2`, or steps such as `0.5..0.7 by 0.01`. Either decimal mark and `%` may be
/// used.
std::vector<double> parse_values(std::string_view typed);

struct spread {
    double mean = 0;
    /// The standard deviation of a sample.
    double deviation = 0;
};

spread spread_of(const std::vector<double>& values);

/// Where a rising or falling share first passes one half, between two of the values. The pairs are value and
/// share.
std::optional<double> half_way_value(std::vector<std::pair<double, double>> shares);

} // namespace calclife
