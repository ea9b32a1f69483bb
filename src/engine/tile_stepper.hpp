#pragma once

#include "engine/instruction_set.hpp"
#include "engine/rule.hpp"
#include "engine/square_layout.hpp"

namespace calclife {

/// A tile and its neighbours in reading order. Each is aligned to 64 bytes.
using tile_block = std::array<const std::uint8_t*, 9>;

/// Runs a rule on one tile of the plane at a time. It keeps scratch space: give each thread its own.
class tile_stepper {
public:
    virtual ~tile_stepper() = default;

    virtual simd::tile_report step(int transition, const tile_block& around, std::uint8_t* out) = 0;
    /// Bit i is set if the tile at place i of the block can see a live cell of this one.
    virtual unsigned seen_from(const std::uint8_t* tile) const = 0;
    /// A rough time for `step`, in nanoseconds, to decide how often to look up from the work.
    virtual std::int64_t cost() const = 0;
};

/// Tiles are at least as wide as the rule's radius.
square_layout tile_layout(const rule& law);

/// `law` must outlive the stepper.
std::unique_ptr<tile_stepper> make_tile_stepper(const rule& law, const instruction_set& isa);

/// The places of the block whose tiles are within `radius` of some cell of `part`, in the middle tile.
unsigned places_near(const rect& part, std::int64_t side, int radius);

} // namespace calclife
