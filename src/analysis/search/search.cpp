#include "analysis/search/search.hpp"

#include "analysis/verdict/plane_cycle_finder.hpp"
#include "engine/soup.hpp"

#include <algorithm>
#include <future>

namespace calclife {

namespace {

constexpr int most_threads = 256;

void check_plan(const search_plan& plan, std::int64_t searches) {
    check_setup({plan.rule, {edge_spec::shape::infinite}});
    if (plan.width < 1 || plan.height < 1 || plan.width > max_search_cells / plan.height)
        throw error("search_bad_size", max_search_cells);
    if (plan.tries < 1 || plan.tries * searches > max_search_tries)
        throw error("search_bad_tries", max_search_tries);
    if (plan.limit < 0)
        throw error("search_bad_limit");
}

/// What the threads share. Each result is written by one of them, and read once all have ended.
struct shared_search {
    const search_plan& plan;
    std::vector<std::optional<search_result>> results;
    std::atomic<int> next{0};
    std::atomic<int> done{0};
    std::atomic<bool> stopping{false};

    void work() {
        plane_cycle_finder finder(plan.rule, 0, plane_cycle_finder::detail::lifespan);
        const interrupt stop = [&] { return stopping.load(); };
        for (int i = next++; i < plan.tries && !stopping; i = next++) {
            search_result result{static_cast<std::int64_t>(static_cast<std::uint64_t>(plan.first_seed) + i)};
            finder.restart(live_cells_of(make_soup(plan.width, plan.height, plan.density, result.seed)));
            finder.look(static_cast<std::int64_t>(std::min<big>(plan.limit, latest_time)), stop);
            result.population = finder.population();
            if (finder.settles_within(plan.limit, stop)) {
                result.lifespan = finder.found()->since;
                result.population = finder.found()->population;
            }
            if (!stopping) {
                results[i] = result;
                ++done;
            }
        }
    }
};

} // namespace

std::vector<search_result> search(const search_plan& plan, const std::function<bool(int done)>& cancelled) {
    check_plan(plan, 1);
    const int wanted =
        plan.threads > 0 ? plan.threads : static_cast<int>(std::thread::hardware_concurrency());
    shared_search shared{plan, std::vector<std::optional<search_result>>(plan.tries)};
    std::vector<std::future<void>> workers;
    try {
        while (std::ssize(workers) < std::clamp(wanted, 1, std::min(plan.tries, most_threads)))
            workers.push_back(std::async(std::launch::async, &shared_search::work, &shared));
        for (std::future<void>& worker : workers) {
            do
                if (!shared.stopping && cancelled && cancelled(shared.done))
                    shared.stopping = true;
            while (worker.wait_for(std::chrono::milliseconds(4)) != std::future_status::ready);
            worker.get();
        }
    } catch (...) {
        shared.stopping = true; // The futures wait for their threads.
        throw;
    }
    std::vector<search_result> ranked;
    for (const std::optional<search_result>& result : shared.results)
        if (result)
            ranked.push_back(*result);
    std::stable_sort(ranked.begin(), ranked.end(), [](const search_result& a, const search_result& b) {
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
