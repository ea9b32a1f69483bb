#pragma once

// Rows of a table that take two cells: swap, jump, and a state for a Target.
//
// Each cell whose winning row is such a row draws a partner and a priority, and so proposes an event. An
// event takes place if no other that involves either of its cells has a higher priority:
//
//     A -> [ ] <- B        the higher of the two goes, and the other stays
//
// Both draws are hashes of the seed, the generation and the cell, so no direction and no order of work is
// favoured. Saved documents depend on them.

#include "engine/kernels/byte_kernel.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// A cell's future depends on no cell further away than this, unless the rule has a jump.
constexpr int event_reach = 3;

/// An event that a cell has proposed.
struct cell_event {
    point from;
    point to;
    /// Where the partner is in the cell's block. For a jump it is the centre.
    int place = block_centre;
    bool takes_place = false;
    /// Whether the cell's state leaves it and goes to the partner.
    bool is_move = false;
};

/// The cell at a place of the block around `at`. There is none beyond a dead edge, or where the edges lead
/// back to `at`.
std::optional<point> neighbour_at(const universe_setup& setup, point at, int place);

/// The places of the block at which a row can find its partner.
unsigned partner_places(const rule_row& row, const block& cells, const universe_setup& setup, point at);

/// Steps a bounded universe whose rule `has_moves`, in the layout of the byte kernels.
class move_stepper {
public:
    move_stepper(universe_setup setup, const instruction_set& isa)
        : setup_(std::move(setup)), isa_(&isa), compiled_(2 * setup_.rule->transitions.size()) {}

    tally step(int transition, const simd::byte_view& view, big generation);

    // These two tell of the latest generation.
    std::int64_t moves() const { return moves_; }
    std::vector<cell_event> events() const;

private:
    /// A table as two that take one cell at a time. One gives each cell's state if it is in no event, and the
    /// other the number of the event that it proposes, or 0.
    struct split_table {
        counting_table plain;
        counting_table choosing;
        byte_kernel plain_kernel;
        byte_kernel choosing_kernel;
        /// The rows of the events, by their numbers.
        std::vector<rule_row> events{1};
    };

    struct proposal {
        std::uint64_t priority;
        std::uint32_t from;
        std::uint32_t to;
        std::uint8_t place;
        bool takes_place;
        bool is_move;
    };

    const split_table& split(int transition, bool has_room);
    void find_empty_cells(const simd::byte_view& view);
    /// The kernels take what lies beyond an edge for a partner like any other. This chooses again where they
    /// did.
    void choose_at_border(const split_table& table, const simd::byte_view& view, point at, big generation);
    void propose(const split_table& table, const simd::byte_view& view, std::uint64_t key);
    tally settle(const split_table& table, const simd::byte_view& view);

    universe_setup setup_;
    const instruction_set* isa_;
    std::vector<std::unique_ptr<split_table>> compiled_;
    std::int64_t stride_ = 0;
    std::int64_t moves_ = 0;

    std::vector<state> next_;
    std::vector<std::uint8_t> chosen_;
    /// For each cell, the highest priority among the events that involve it.
    std::vector<std::uint64_t> claims_;
    std::vector<std::uint32_t> empty_cells_;
    std::vector<proposal> proposals_;
};

} // namespace calclife
