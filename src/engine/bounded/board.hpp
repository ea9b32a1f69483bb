#pragma once

#include "engine/instruction_set.hpp"
#include "engine/kernels/bit_planes.hpp"
#include "engine/universe.hpp"

namespace calclife {

class move_stepper;

/// The cells of a bounded universe, inside a halo that the edges fill, in the layout of one kernel.
class board {
public:
    virtual ~board() = default;

    /// Applies `rule.transitions[transition]` to every cell, that many times from `generation` on.
    virtual tally step(int transition, big generation, std::int64_t generations) = 0;
    /// Null unless the rule has moves.
    virtual const move_stepper* mover() const { return nullptr; }

    virtual state get(point at) const = 0;
    virtual void set(point at, state value) = 0;
    /// Replaces every cell. `all` has the size of the universe.
    virtual void assign(const grid& all) = 0;
    virtual grid read() const = 0;
    virtual bool touches_border() const = 0;
    /// Equal for two generations of one board exactly when their cells are.
    virtual std::span<const std::byte> memory() const = 0;
};

/// An empty board of the kind that suits the rule.
std::unique_ptr<board> make_board(const universe_setup& setup, const instruction_set& isa);

/// For a rule that has those `codes` or, with none, one that `fits_in_bits`.
std::unique_ptr<board> make_bit_board(const universe_setup& setup, const instruction_set& isa,
                                      std::shared_ptr<const state_codes> codes);
std::unique_ptr<board> make_byte_board(const universe_setup& setup, const instruction_set& isa);

/// Calls `copy(halo cell, source cell)` for each cell within `depth` of the universe that is not always
/// dead, in reading order.
void for_each_halo_cell(const universe_setup& setup, int depth,
                        const std::function<void(point, point)>& copy);

} // namespace calclife
