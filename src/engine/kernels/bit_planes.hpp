#pragma once

#include "engine/kernels/bit_kernel.hpp"
#include "engine/rule.hpp"

#include <memory>
#include <optional>

namespace calclife {

/// How a rule's states are spread over bit planes. State 0 has code 0.
struct state_codes {
    int planes = 0;
    /// The first planes tell whether a cell is in each of these sets, which are those that neighbours look
    /// at. The others tell apart the states that are still alike.
    std::vector<state_set> sets;
    std::array<std::uint8_t, max_states> code_of{};
    std::array<state, max_states> state_of{};
};

/// Null unless bit planes suit the rule: it has more than two states or has chances, and a few bits tell each
/// cell's future.
std::shared_ptr<const state_codes> codes_for(const rule_spec& rule);

/// The rule with gaps for the states that those in `present` can never lead to, where that saves planes.
std::shared_ptr<const rule_spec> narrowed_to(const std::shared_ptr<const rule_spec>& rule,
                                             const state_set& present);

/// One transition of a rule that has codes, compiled for the kernels. Give each thread its own.
class bit_plane_kernel {
public:
    bit_plane_kernel(const rule_spec& rule, const transition& step, const state_codes& codes);
    bit_plane_kernel(const bit_plane_kernel&) = delete;
    bit_plane_kernel& operator=(const bit_plane_kernel&) = delete;

    /// For a rule without chances.
    const simd::bit_plane_program& program() const { return program_; }
    /// With the draws of that generation.
    const simd::bit_plane_program& program_at(big generation);

private:
    struct alignas(64) wire {
        std::array<std::uint64_t, std::size_t{8} * simd::bit_plane_program::batch> words;
    };

    std::vector<simd::bit_plane_program::reading> readings_;
    std::optional<bit_kernel> map_;
    std::vector<simd::bit_plane_program::wide_gate> gates_;
    std::vector<simd::bit_plane_program::lot> lots_;
    std::int64_t random_seed_ = 0;
    std::vector<wire> wires_;
    simd::bit_plane_program program_{};
};

} // namespace calclife
