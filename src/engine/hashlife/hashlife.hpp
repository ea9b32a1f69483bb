#pragma once

#include "engine/hashlife/leaf_stepper.hpp"
#include "engine/hashlife/node_store.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// Gosper's algorithm, with births counted: the future of a square, remembered for every square met.
/// Whatever adds to the store may throw `node_store::full`.
class hashlife {
public:
    using id = node_store::id;

    /// Thrown when the interrupt asks for it. What was found so far is remembered.
    struct interrupted {};

    struct outcome {
        id centre = 0;
        node_store::large_counts counts;
        /// Nodes solved, and those among them that were too large to go at their own speed.
        std::int64_t work = 0;
        std::int64_t held_back = 0;
    };

    /// `rule` has radius 1. It and `store` must outlive this.
    hashlife(const rule_spec& rule, node_store& store, const instruction_set& isa);
    hashlife(const hashlife&) = delete;
    hashlife& operator=(const hashlife&) = delete;

    /// The centre of a node, 2^exponent generations after `phase`. The counts are those of the whole node
    /// if its live cells lie within the centre of its centre, and `exponent <= level - 3`.
    outcome jump(id node, int level, int exponent, int phase, const interrupt& stop);
    /// The centre as it is now, one level down.
    id centre(const node_store::quad& children, int level);
    big population(id node, int level);

private:
    template <std::size_t count>
    void solve_all(const std::array<node_store::quad, count>& squares, std::uint32_t question,
                   std::array<id, count>& nodes);
    void poll() const;
    void solve(id node);
    void solve_leaves(id node);
    void conclude(id node, const node_store::quad& first, const node_store::quad& second);
    id step_leaves(const node_store::quad& children, int generations, int phase, simd::leaf_report& made);
    node_store::large_counts counts_of(id node) const;
    void set_counts(id node, const node_store::large_counts& counts);

    node_store& store_;
    square_layout layout_;
    std::unique_ptr<leaf_stepper> stepper_;
    int period_;
    /// 2^n modulo the period.
    std::array<int, 132> phase_gain_{};
    /// Only during a jump.
    const interrupt* stop_ = nullptr;
    std::int64_t work_ = 0;
    std::int64_t held_back_ = 0;
};

} // namespace calclife
