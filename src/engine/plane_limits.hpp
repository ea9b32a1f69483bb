#pragma once

#include "core/error.hpp"
#include "engine/instruction_set.hpp"
#include "engine/universe.hpp"

namespace calclife {

/// Live cells stay inside this square. A pattern, an edit or a jump that would leave it is refused.
constexpr std::int64_t plane_reach = std::int64_t{1} << 60;
constexpr rect whole_plane{-plane_reach, -plane_reach, 2 * plane_reach, 2 * plane_reach};

constexpr std::size_t megabyte = 1'000'000;

struct plane_options {
    enum class method { automatic, tiles, hashlife };

    /// Bytes for tiles or for HashLife's nodes, taken only as they are needed. Snapshots come on top.
    std::size_t memory_cap = 1000 * megabyte;
    /// Whether a second thread may share the generations of a large pattern, or get HashLife's memory ready.
    bool second_thread = true;
    /// HashLife needs a uniform rule of radius 1.
    method how = method::automatic;
    const instruction_set* isa = &best_instruction_set();
};

/// Both refuse what lies outside `whole_plane`.
void check_within_plane(const cell_tree& cells);
void check_within_plane(std::span<const cell> cells);

/// Tells the plane's own refusals, for memory, coordinates or counters, from what an interrupt may throw.
bool is_plane_limit(const error& refusal);

/// The refusal for a pattern that needs more than `memory_cap`.
[[noreturn]] void refuse_memory(std::size_t memory_cap);

} // namespace calclife
