#include "analysis/search/search.hpp"

#include "analysis/census/ash_counter.hpp"
#include "analysis/search/workers.hpp"
#include "analysis/verdict/plane_cycle_finder.hpp"
#include "engine/soup.hpp"

#include <algorithm>
#include <mutex>

namespace calclife {

namespace {

void check_plan(const search_plan& plan, std::int64_t searches, int most_tries = max_search_tries) {
    check_repeats(*plan.rule);
    check_setup({plan.rule, {edge_spec::shape::infinite}});
    if (plan.width < 1 || plan.height < 1 || plan.width > max_search_cells / plan.height)
        throw error("search_bad_size", max_search_cells);
    if (plan.tries < 1 || plan.tries * searches > most_tries)
        throw error("search_bad_tries", most_tries);
    if (plan.limit < 0)
        throw error("search_bad_limit");
}

std::int64_t seed_of(const search_plan& plan, std::int64_t soup) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(plan.first_seed) + soup);
}

} // namespace

grid search_plan::soup(std::int64_t seed) const {
    return make_symmetric_soup(width, height, density, seed, kind);
}

soup_census census_of_soups(const search_plan& plan, const std::function<bool(int done)>& cancelled) {
    check_plan(plan, 1, max_census_tries);
    check_countable(*plan.rule);
    soup_census found;
    ash_counter all(plan.rule);
    std::mutex mutex;
    task_queue soups(plan.tries);
    const auto note_growing = [&](std::int64_t seed) {
        const std::lock_guard lock(mutex);
        ++found.growing;
        std::vector<std::int64_t>& seeds = found.growing_seeds;
        seeds.insert(std::ranges::upper_bound(seeds, seed), seed);
        seeds.resize(std::min(seeds.size(), max_growing_seeds));
    };
    const auto work = [&](const interrupt& stop) {
        plane_cycle_finder finder(plan.rule, 0, plane_cycle_finder::detail::ash);
        ash_counter own(plan.rule);
        std::int64_t counted = 0;
        ash_counter::kind unsettled;
        while (const std::optional<int> soup = soups.take()) {
            finder.restart(live_cells_of(plan.soup(seed_of(plan, *soup))));
            if (finder.settles_within(plan.limit, stop))
                own.add(finder.settled(), *soup, {});
            else if (stop())
                break;
            else if (finder.growing())
                note_growing(seed_of(plan, *soup));
            else if (unsettled.object.count++ == 0)
                unsettled.soup = *soup;
            ++counted;
            soups.finished();
        }
        const std::lock_guard lock(mutex);
        all.add(own);
        found.soups += counted;
        if (unsettled.object.count > 0 &&
            (found.unsettled == 0 || seed_of(plan, unsettled.soup) < found.unsettled_seed))
            found.unsettled_seed = seed_of(plan, unsettled.soup);
        found.unsettled += unsettled.object.count;
    };
    soups.run(plan.threads, work, cancelled);
    for (const auto& [code, kind] : all.kinds())
        if (kind.object.count > 0)
            found.rows.push_back({kind.object, seed_of(plan, kind.soup)});
    std::ranges::stable_sort(found.rows, std::greater(),
                             [](const soup_census::row& row) { return row.object.count; });
    return found;
}

std::vector<search_result> search(const search_plan& plan, const std::function<bool(int done)>& cancelled) {
    check_plan(plan, 1);
    // Each is written by one thread, and read once all have ended.
    std::vector<std::optional<search_result>> results(plan.tries);
    task_queue soups(plan.tries);
    const auto work = [&](const interrupt& stop) {
        plane_cycle_finder finder(plan.rule, 0, plane_cycle_finder::detail::lifespan);
        while (const std::optional<int> soup = soups.take()) {
            search_result result{seed_of(plan, *soup)};
            finder.restart(live_cells_of(plan.soup(result.seed)));
            finder.look(static_cast<std::int64_t>(std::min<big>(plan.limit, latest_time)), stop);
            result.population = finder.population();
            if (finder.settles_within(plan.limit, stop)) {
                result.lifespan = finder.found()->since;
                result.population = finder.found()->population;
            }
            result.growing = finder.growing();
            if (!stop()) {
                results[*soup] = result;
                soups.finished();
            }
        }
    };
    soups.run(plan.threads, work, cancelled);

    std::vector<search_result> ranked;
    for (const std::optional<search_result>& result : results)
        if (result)
            ranked.push_back(*result);
    std::stable_sort(ranked.begin(), ranked.end(), [](const search_result& a, const search_result& b) {
        if (a.growing != b.growing)
            return a.growing;
        return b.lifespan && (!a.lifespan || *a.lifespan > *b.lifespan);
    });
    return ranked;
}

std::vector<sweep_row> sweep(const search_plan& plan, const std::vector<double>& densities,
                             const std::function<bool(int done)>& cancelled) {
    check_plan(plan, std::ssize(densities));
    for (const double density : densities)
        make_soup(0, 0, density, 0); // Refuses a bad density before any work is done.
    std::vector<sweep_row> rows;
    bool stopped = false;
    for (std::size_t i = 0; i < densities.size() && !stopped; ++i) {
        search_plan one = plan;
        one.density = densities[i];
        const std::vector<search_result> results = search(one, [&](int done) {
            return stopped = cancelled && cancelled(static_cast<int>(i) * plan.tries + done);
        });
        if (std::ssize(results) < plan.tries)
            break;
        sweep_row row{one.density};
        big sum = 0;
        for (const search_result& result : results) {
            sum += result.lifespan.value_or(0);
            row.longest = std::max(row.longest, result.lifespan.value_or(0));
            row.unsettled += static_cast<int>(!result.lifespan);
        }
        row.mean_lifespan = static_cast<double>(sum) / std::max(1, plan.tries - row.unsettled);
        rows.push_back(row);
    }
    return rows;
}

} // namespace calclife
