#pragma once

#include "analysis/stepper/pattern_stepper.hpp"

#include <span>

namespace calclife {

/// Tells that one pattern on the plane grows for ever. This is observation, not proof.
class growth_judge {
public:
    /// The population of generations 0, 2, 4 and so on, up to the present.
    using history = std::span<const std::uint32_t>;
    /// How many cells lie in each direction from the start.
    using sectors = std::array<std::int64_t, 32>;

    growth_judge() = default;
    /// `box` holds the pattern at the start.
    growth_judge(const rule_spec& rule, const rect& box);

    /// When `is_sure` is due. The times are fixed, so its answer does not depend on how the work is cut up.
    std::int64_t next_look() const { return next_look_; }
    /// Whether the signs are so clear that the pattern need not be followed any further. It overwrites the
    /// pattern of `spare`, which has the same rule and the same first generation.
    bool is_sure(history populations, const pattern_stepper& pattern, pattern_stepper& spare);
    /// A weaker sign, for a pattern that has become too large to follow anyway.
    bool spreads_all_round(history populations, const pattern_stepper& pattern) const;

private:
    bool is_spreading(history populations) const;
    bool replicates(history populations, const pattern_stepper& pattern, pattern_stepper& spare) const;

    rect box_;
    int radius_ = 1;
    std::int64_t phases_ = 1;
    /// The generations that spreading must have lasted, and the cells that it must have reached.
    std::int64_t spreading_time_ = 0;
    std::int64_t spreading_cells_ = 0;
    /// The generations that the other kinds of growth must have lasted.
    std::int64_t long_time_ = 0;

    std::int64_t next_look_ = 128;
    bool tried_boiling_ = false;
    /// From when the pattern was already large.
    std::optional<sectors> earlier_sectors_;
};

} // namespace calclife
