#include "engine/soup.hpp"

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace calclife {

grid make_soup(std::int64_t width, std::int64_t height, double density, std::int64_t seed) {
    if (!(density >= 0 && density <= 1))
        throw error("bad_density");
    grid soup(width, height);
    auto position = static_cast<std::uint64_t>(seed);
    for (state& value : soup.cells()) {
        position += golden_gamma;
        value = static_cast<double>(scramble(position) >> 11U) * 0x1p-53 < density ? 1 : 0;
    }
    return soup;
}

grid make_mixture(std::int64_t width, std::int64_t height, const std::map<state, double>& shares,
                  std::optional<double> density, std::int64_t seed) {
    double live = 0;
    for (const auto& [value, share] : shares)
        live += value == 0 ? 0 : share;
    // Three thirds may be typed as 33% each.
    const double sum = live + (shares.contains(0) ? shares.at(0) : std::max(1 - live, 0.0));
    if (std::abs(sum - 1) > 0.0101)
        throw error("shares_do_not_add_up", decimal_text(100 * sum, 2));
    if (density && (live == 0 || !(*density >= 0 && *density <= 1)))
        return make_soup(width, height, *density, seed);

    grid mixture(width, height);
    const std::span<state> cells = mixture.cells();
    const double scale = (density ? *density / live : 1 / sum) * static_cast<double>(cells.size());
    double wanted = 0;
    std::size_t filled = 0;
    for (const auto& [value, share] : shares)
        for (wanted += value == 0 ? 0 : share * scale;
             filled < std::min<std::size_t>(std::llround(wanted), cells.size());)
            cells[filled++] = value;
    // A rare state takes a cell from the commonest.
    for (const auto& [value, share] : shares)
        if (state_counts counts = mixture.counts(); value != 0 && share * scale > 0 && counts[value] == 0) {
            counts[0] = std::ssize(cells) - total(counts);
            *std::ranges::find(cells, std::ranges::max_element(counts) - counts.begin()) = value;
        }
    auto position = static_cast<std::uint64_t>(seed);
    for (std::size_t left = cells.size(); left > 1; --left)
        std::swap(cells[left - 1], cells[scramble(position += golden_gamma) % left]);
    return mixture;
}

} // namespace calclife
