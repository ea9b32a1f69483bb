#pragma once

#include "core/big.hpp"

#include <cstdint>
#include <optional>

namespace calclife {

/// What one generation did, found by comparing each cell before and after the whole rule.
struct tally {
    std::int64_t births = 0;
    std::int64_t deaths = 0;

    tally& operator+=(const tally& other) {
        births += other.births;
        deaths += other.deaths;
        return *this;
    }
    bool operator==(const tally&) const = default;
};

/// The counters of a universe. Its population always equals `balance()`.
struct ledger {
    big generation = 0;
    big placed = 0;
    big births = 0;
    big deaths = 0;
    big last_births = 0;
    big last_deaths = 0;
    /// With dead edges, the first generation seen with a live cell on the border.
    std::optional<big> touched_border;
    /// Cells that have gone to another place, in all and in the last generation. They are no part of the
    /// balance.
    big moves = 0;
    big last_moves = 0;

    big balance() const { return placed + (births - deaths); }

    /// Enters one generation. On overflow it throws and changes nothing.
    void record(const tally& latest) {
        const big next = checked_add(generation, 1);
        const big all_births = checked_add(births, latest.births);
        deaths = checked_add(deaths, latest.deaths);
        generation = next;
        births = all_births;
        last_births = latest.births;
        last_deaths = latest.deaths;
        last_moves = 0;
    }

    bool operator==(const ledger&) const = default;
};

} // namespace calclife
