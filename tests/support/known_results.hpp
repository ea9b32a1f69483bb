#pragma once

// The cases of tests/data/known-results.json.

#include "engine/grid.hpp"

#include <map>
#include <string>

namespace calclife::testing {

struct bounded_run {
    std::string rule_text;
    std::string rle;
    std::string edges_text;
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    /// Where the pattern's corner goes, counted from 0.
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t generations = 0;
    std::int64_t placed = 0;
    std::int64_t births = 0;
    std::int64_t deaths = 0;
    std::int64_t population = 0;
    std::map<int, std::int64_t> by_state;

    /// The whole universe at generation 0.
    grid seed() const;
};

/// Life on the plane.
struct plane_run {
    std::string rle;
    std::int64_t generations = 0;
    big population = 0;
    big births = 0;
    big deaths = 0;
};

struct methuselah {
    std::string name;
    std::string rle;
    std::int64_t lifespan = 0;
    std::int64_t population = 0;
};

std::vector<bounded_run> bounded_runs();
std::vector<plane_run> plane_runs();
std::vector<methuselah> methuselahs();
/// For each rule, the population at generations 0, 1, 2...
std::map<std::string, std::vector<std::int64_t>> populations_from_one_cell();

/// The cells of well-formed RLE, read without the product. The first row and column are at `corner`.
std::vector<cell> plain_rle_cells(std::string_view rle, point corner = {});

} // namespace calclife::testing
