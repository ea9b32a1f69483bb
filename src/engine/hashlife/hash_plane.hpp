#pragma once

#include "engine/hashlife/hash_tree.hpp"
#include "engine/hashlife/hashlife.hpp"
#include "engine/plane_limits.hpp"

namespace calclife {

/// The plane under HashLife, for a rule of radius 1. It goes by jumps of a power of two generations.
class hash_plane final : public universe {
public:
    hash_plane(std::shared_ptr<const rule_spec> rule, const cell_tree& cells, const plane_options& options);

    void advance(big generations, ledger& counters, pace how, const interrupt& stop) override;
    /// As `advance`, but also asks `enough` after each jump, and returns if it says so.
    void advance_until(big generations, ledger& counters, const interrupt& stop, const interrupt& enough);
    /// Every jump, however short, visits the whole tree. So a pattern that is wide and known to be orderly
    /// does well to leave out the short ones.
    void start_with_long_jumps();

    grid read(const rect& area) const override;
    std::int64_t write(std::span<const cell> cells) override;
    cell_tree snapshot() const override;

private:
    /// Either makes the whole jump, or throws and changes nothing.
    void jump(int exponent, ledger& counters, const interrupt& stop);
    /// Whether the live cells lie within the centre of the root.
    bool has_margin(const hash_tree& cells) const;
    hash_tree trimmed(hash_tree cells);

    std::shared_ptr<const rule_spec> rule_;
    std::size_t memory_cap_;
    square_layout layout_;
    node_store store_;
    hashlife solver_;
    hash_tree cells_;
    /// The size of jump that suits the pattern, as far as is known.
    int exponent_;
    /// No jump has succeeded since memory was last full.
    bool just_collected_ = false;
    mutable std::optional<cell_tree> snapshot_;
};

} // namespace calclife
