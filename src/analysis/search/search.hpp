#pragma once

#include "engine/universe.hpp"

namespace calclife {

constexpr int max_search_tries = 1'000'000;
constexpr std::int64_t max_search_cells = 250'000;

/// Soup i is `make_soup(width, height, density, first_seed + i)`, alone on the plane.
struct search_plan {
    std::shared_ptr<const rule_spec> rule;
    std::int64_t width = 16;
    std::int64_t height = 16;
    double density = 0.5;
    std::int64_t first_seed = 1;
    int tries = 1000;
    /// As in `find_verdict`.
    big limit = 100'000;
    /// 0 for one on each core.
    int threads = 0;
};

struct search_result {
    std::int64_t seed = 0;
    /// Empty if the soup had not settled by the limit.
    std::optional<big> lifespan;
    /// At the lifespan, or else at the limit, or where the soup grew too large to follow.
    big population = 0;

    bool operator==(const search_result&) const = default;
};

/// The longest lives first, and before them the soups that did not settle; equal ones in the order tried.
/// The threads make no difference. `cancelled` is asked every few milliseconds, on the calling thread,
/// with the number of soups done; if it says so, the result has only those.
std::vector<search_result> search(const search_plan& plan, const std::function<bool(int done)>& cancelled);

struct sweep_row {
    double density = 0;
    /// Both are of the soups that settled, and 0 if none did.
    double mean_lifespan = 0;
    big longest = 0;
    int unsettled = 0;
};

/// The same search at each density. `done` counts the soups of all of them. If cancelled, the result has
/// the densities that were finished.
std::vector<sweep_row> sweep(const search_plan& plan, const std::vector<double>& densities,
                             const std::function<bool(int done)>& cancelled);

} // namespace calclife
