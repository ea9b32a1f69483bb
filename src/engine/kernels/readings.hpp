#pragma once

// What a transition asks of a cell's neighbours and of chance, and what it makes of the answers.

#include "engine/rule.hpp"
#include "engine/simd/kernels.hpp"

#include <optional>

namespace calclife {

/// What a transition needs to know about the neighbours that are in some states.
struct reading {
    using kind = simd::bit_plane_program::reading::kind;

    kind what;
    state_set states;
    unsigned places;

    int bits() const { return what == kind::count ? 4 : 1; }
};

/// All that a cell's next state depends on.
struct situation {
    state old = 0;
    /// One for each reading.
    std::vector<int> values;
    /// A bit for each draw number.
    unsigned draws_won = 0;
};

/// It refers to the transition that it was made from.
class transition_readings {
public:
    /// Empty for a transition that cannot run on bit planes.
    static std::optional<transition_readings> of(const transition& step, const state_set& existing);

    const std::vector<reading>& readings() const { return readings_; }
    int reading_bits() const;
    /// The draws that a cell takes. They are numbered from 0.
    int draws() const { return draws_; }

    state outcome(const situation& cell) const;
    /// The chance with which a cell takes that draw, or 0 if the draw can make no difference to it.
    std::uint64_t chance_at_stake(const situation& cell, int draw_number) const;

private:
    transition_readings(const transition& step, const state_set& existing)
        : step_(&step), existing_(existing) {}

    /// Returns false if the table has shares, directions or too many different chances.
    bool add(const counting_table& table);
    void add(const marked_rule& marked);
    state_set states_read(const rule_row& row) const;
    /// The place in `readings_` of the one that the row uses.
    std::size_t reading_of(const rule_row& row) const;
    /// It is 0 if the row does not match.
    std::uint64_t chance_of(const rule_row& row, const situation& cell) const;

    const transition* step_;
    state_set existing_;
    std::vector<reading> readings_;
    int draws_ = 0;
};

/// Null for any other transition.
const marked_rule* history_or_super(const transition& step);

} // namespace calclife
