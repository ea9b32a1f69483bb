#pragma once

#include "analysis/census/census.hpp"
#include "engine/transform.hpp"
#include "engine/universe.hpp"

namespace calclife {

constexpr int max_search_tries = 1'000'000;
/// A census keeps nothing for each soup, so it can take many more.
constexpr int max_census_tries = 1'000'000'000;
constexpr std::int64_t max_search_cells = 250'000;
constexpr std::size_t max_growing_seeds = 1000;

/// Soup i has the seed `first_seed + i`, and is alone on the plane.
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
    symmetry kind = symmetry::none;

    grid soup(std::int64_t seed) const;
};

struct search_result {
    std::int64_t seed = 0;
    /// Empty if the soup had not settled by the limit.
    std::optional<big> lifespan;
    /// At the lifespan, or else at the limit, or where the soup was found to be growing or too large to
    /// follow.
    big population = 0;
    /// Whether it was seen to grow for ever. It then has no lifespan.
    bool growing = false;

    bool operator==(const search_result&) const = default;
};

/// First the growing soups, then the others that did not settle, and then the longest lives; equal ones in
/// the order tried. The threads make no difference. `cancelled` is asked every few milliseconds, on the
/// calling thread, with the number of soups done; if it says so, the result has only those.
std::vector<search_result> search(const search_plan& plan, const std::function<bool(int done)>& cancelled);

struct soup_census {
    struct row {
        census_row object;
        /// That of the first soup to make one.
        std::int64_t seed = 0;
    };
    /// The most frequent come first, and equal ones in the order of their codes.
    std::vector<row> rows;
    std::int64_t soups = 0;
    /// The soups that were seen to grow for ever, whose objects are not counted, and the seeds of the first
    /// `max_growing_seeds` of them, in rising order.
    std::int64_t growing = 0;
    std::vector<std::int64_t> growing_seeds;
    /// The other soups that had not settled by the limit, whose objects are not counted, and the first of
    /// them.
    std::int64_t unsettled = 0;
    std::int64_t unsettled_seed = 0;
};

/// Counts what all the soups leave. Threads and cancelling are as in `search`.
soup_census census_of_soups(const search_plan& plan, const std::function<bool(int done)>& cancelled);

struct sweep_row {
    double density = 0;
    /// Both are of the soups that settled, and 0 if none did.
    double mean_lifespan = 0;
    big longest = 0;
    /// The growing soups are among these.
    int unsettled = 0;
};

/// The same search at each density. `done` counts the soups of all of them. If cancelled, the result has
/// the densities that were finished.
std::vector<sweep_row> sweep(const search_plan& plan, const std::vector<double>& densities,
                             const std::function<bool(int done)>& cancelled);

} // namespace calclife
