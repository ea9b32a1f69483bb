#pragma once

#include "engine/instruction_set.hpp"
#include "engine/kernels/square_layout.hpp"
#include "engine/ledger.hpp"
#include "engine/rule.hpp"
#include "engine/tiles/tile_map.hpp"

namespace calclife {

constexpr unsigned all_bands = 0xffff;

/// Where and when the tiles of a batch take their step.
struct tile_sites {
    const tile_map& map;
    /// The corner of the tile at position (0, 0).
    point origin;
    big generation;
};

/// Runs a rule on tiles of the plane. It keeps scratch space: give each thread its own.
class tile_stepper {
public:
    virtual ~tile_stepper() = default;

    /// As `simd::kernel_set::step_tiles`.
    virtual tally step(int transition, const simd::tile_batch& batch, const tile_sites& sites) = 0;
    /// Bit i is set if the tile at place i of the block can see a live cell of this one.
    virtual unsigned seen_from(const std::uint8_t* tile) const = 0;
    /// A rough time for one tile, in nanoseconds, to decide how often to look up from the work.
    virtual std::int64_t cost() const = 0;
};

/// Tiles are at least as wide as the rule's radius.
square_layout tile_layout(const rule_spec& rule);

/// `rule` must outlive the stepper.
std::unique_ptr<tile_stepper> make_tile_stepper(const rule_spec& rule, const instruction_set& isa);

/// The places of the block whose tiles are within `radius` of some cell of `part`, in the middle tile.
unsigned places_near(const rect& part, std::int64_t side, int radius);

} // namespace calclife
