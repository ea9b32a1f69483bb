#include "analysis/search/experiment.hpp"

#include "analysis/search/workers.hpp"
#include "core/error.hpp"
#include "core/language.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "engine/chance.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/soup.hpp"
#include "formats/rule_table/table_cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace calclife {

namespace {

constexpr std::size_t most_values = 1000;

/// The column or row that is furthest from the cells in the state `highest`.
rect far_side(const grid& start, state highest) {
    rect source;
    for (point at; at.y < start.height(); ++at.y)
        for (at.x = 0; at.x < start.width(); ++at.x)
            if (start[at] == highest)
                source = enclosing(source, {at.x, at.y, 1, 1});
    const std::pair<std::int64_t, rect> sides[] = {
        {start.width() - source.right(), {start.width() - 1, 0, 1, start.height()}},
        {source.x, {0, 0, 1, start.height()}},
        {start.height() - source.bottom(), {0, start.height() - 1, start.width(), 1}},
        {source.y, {0, 0, start.width(), 1}}};
    return std::ranges::max_element(sides, {}, [](const auto& side) { return side.first; })->second;
}

std::vector<big> counts_in(const universe& cells, const universe_setup& setup) {
    std::vector<big> counts(setup.rule->states);
    if (setup.edges.endless()) {
        const cell_tree all = cells.snapshot();
        for (int value = 0; value < setup.rule->states; ++value)
            counts[value] = count_of(value, all, setup.area());
        return counts;
    }
    const grid all = cells.read(setup.area());
    std::copy_n(all.counts().begin(), counts.size(), counts.begin());
    counts[0] = std::ssize(all.cells()) - std::reduce(counts.begin(), counts.end());
    return counts;
}

double value_in(std::string_view typed) {
    const std::optional<double> value = read_decimal(std::string(typed));
    if (!value)
        throw error("experiment_bad_values", text::excerpt(text::trim(typed)));
    return *value;
}

/// Puts single spaces between the items, and none before a percent sign.
std::string spaced_items(std::string_view typed) {
    std::string plain = text::as_typed(typed);
    std::string spaced;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t space = text::leading_space(rest);
        const bool parts =
            rest[0] == ';' || (rest[0] == ',' && (rest.size() == 1 || !text::is_digit(rest[1])));
        if (rest[0] == '%')
            spaced.erase(spaced.find_last_not_of(' ') + 1);
        if (text::take(rest, "...") || text::take(rest, "..")) {
            spaced += " .. ";
            continue;
        }
        spaced += space > 0 || parts ? ' ' : rest[0];
        rest.remove_prefix(std::max<std::size_t>(space, 1));
    }
    // One comma among digits is a decimal mark. Beside a point or another comma, it parts two values.
    for (const std::string_view item : text::tokens(spaced))
        if (const auto start = spaced.begin() + (item.data() - spaced.data());
            std::ranges::count(item, ',') > 1 || item.find('.') != text::npos)
            std::replace(start, start + std::ssize(item), ',', ' ');
    return spaced;
}

} // namespace

cell_tree experiment_plan::start_of(const variant& with, std::int64_t seed) const {
    if (follows_shares)
        return cell_tree::from_grid(make_mixture(setup.width, setup.height, with.rule->shares,
                                                 varies_density ? std::optional(with.value) : std::nullopt,
                                                 seed));
    if (!varies_density)
        return start;
    grid cells = make_soup(setup.width, setup.height, with.value, seed);
    const grid drawn = start.read(setup.area());
    std::ranges::transform(drawn.cells(), cells.cells(), cells.cells().begin(),
                           [](state kept, state fresh) { return kept > 1 ? kept : fresh; });
    return cell_tree::from_grid(cells);
}

std::optional<experiment_run> run_once(const experiment_plan& plan, const experiment_plan::variant& with,
                                       std::int64_t seed, const interrupt& stop) {
    universe_setup setup = plan.setup;
    setup.rule = std::make_shared<rule_spec>(with_random_seed(*with.rule, seed));
    const cell_tree start = plan.start_of(with, seed);
    const auto cells = make_universe(setup, start, plan.numbers);
    experiment_run run{.value = with.value,
                       .seed = seed,
                       .counters = {.generation = plan.first_generation, .placed = start.population()}};
    const grid first = start.read(setup.area());
    const state highest = setup.rule->formulas() ? 1 : *std::ranges::max_element(first.cells());
    const rect side = far_side(first, highest);
    const grid side_at_first = start.read(side);
    const int listed = std::min(setup.rule->states, listed_states);
    run.peaks.resize(plan.finds_peaks() ? listed : 0);
    const bool counting = plan.until_gone || plan.finds_peaks();
    for (;;) {
        const std::vector<big> counts = counting ? counts_in(*cells, setup) : std::vector<big>();
        for (std::size_t value = 0; value < run.peaks.size(); ++value)
            if (counts[value] > run.peaks[value].count)
                run.peaks[value] = {counts[value], run.counters.generation};
        if (run.generations >= plan.generations || (plan.until_gone && counts[*plan.until_gone] == 0))
            break;
        const bool watching = highest > 1 && !run.reached_far_side;
        const std::int64_t more = counting || watching ? 1 : plan.generations - run.generations;
        cells->advance(more, run.counters, more == 1 ? pace::each_generation : pace::may_jump, stop);
        if (stop && stop())
            return std::nullopt;
        run.generations += more;
        for (const cell& changed :
             watching ? differences(side_at_first, cells->read(side)) : std::vector<cell>())
            run.reached_far_side = run.reached_far_side || changed.value == highest;
    }
    const cell_tree end = cells->snapshot();
    for (int value = 0; value < listed; ++value)
        run.counts.push_back(count_of(value, end, setup.area()));
    if (const field_ptr numbers = cells->numbers())
        run.numbers = {numbers->summary_of(0).total, numbers->summary_of(0).lowest,
                       numbers->summary_of(0).highest, numbers->change()};
    if (highest <= 1)
        run.reached_far_side = end.read(side) != side_at_first;
    return run;
}

std::vector<experiment_run> run_experiment(const experiment_plan& plan,
                                           const std::function<bool(int done)>& cancelled) {
    const std::int64_t count = std::ssize(plan.variants) * plan.repeats;
    if (count < 1 || count > max_experiment_runs)
        throw error("experiment_too_many", count, max_experiment_runs);
    for (const experiment_plan::variant& one : plan.variants)
        make_soup(0, 0, plan.varies_density ? one.value : 0,
                  0); // Refuses a bad density before any work is done.
    std::vector<std::optional<experiment_run>> results(count);
    task_queue runs(static_cast<int>(count));
    const auto work = [&](const interrupt& stop) {
        while (const std::optional<int> run = runs.take()) {
            results[*run] = run_once(plan, plan.variants[*run / plan.repeats], plan.first_seed + *run, stop);
            runs.finished();
        }
    };
    runs.run(plan.threads, work, cancelled);
    std::vector<experiment_run> finished;
    for (std::optional<experiment_run>& result : results)
        if (result)
            finished.push_back(std::move(*result));
    return finished;
}

std::vector<double> parse_values(std::string_view typed) {
    static const keyword to("word_values_to");
    static const keyword by("word_values_by");
    const std::string spaced = spaced_items(typed);
    auto items = text::tokens(spaced);
    if (static const keyword from("word_values_from"); !items.empty() && from.is(items[0]))
        items.erase(items.begin());
    std::vector<double> values;
    if (items.size() < 2 || (items[1] != ".." && !to.is(items[1]))) {
        std::ranges::transform(items, std::back_inserter(values), value_in);
    } else {
        if (items.size() != 3 && (items.size() != 5 || !by.is(items[3])))
            throw error("experiment_bad_values", text::excerpt(typed));
        // In `50 to 70%` the sign is meant for both.
        const bool shares_sign =
            items[2].ends_with('%') && !items[0].ends_with('%') && value_in(items[0]) >= 1;
        const double first = value_in(items[0]) / (shares_sign ? 100 : 1);
        const double length = value_in(items[2]) - first;
        const double step = std::copysign(items.size() == 3 ? length / 10 : value_in(items[4]), length);
        // Rounding keeps 0.1 + 0.2 from becoming 0.30000000000000004.
        for (int i = 0; i <= length / step + 1e-9 && values.size() <= most_values; ++i)
            values.push_back(std::round((first + i * step) * 1e12) / 1e12);
    }
    if (values.empty() || values.size() > most_values)
        throw error("experiment_value_count", most_values);
    return values;
}

spread spread_of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

std::optional<double> half_way_value(std::vector<std::pair<double, double>> shares) {
    std::ranges::sort(shares);
    for (std::size_t i = 1; i < shares.size(); ++i) {
        const auto [before, low] = shares[i - 1];
        const auto [after, high] = shares[i];
        if ((low < 0.5) != (high < 0.5))
            return before + (after - before) * (0.5 - low) / (high - low);
    }
    return std::nullopt;
}

} // namespace calclife
