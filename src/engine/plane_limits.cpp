#include "engine/plane_limits.hpp"

namespace calclife {

void check_within_plane(const cell_tree& cells) {
    const std::int64_t side = std::int64_t{1} << cells.level();
    if (!cells.empty() && !whole_plane.holds({cells.origin().x, cells.origin().y, side, side}) &&
        !whole_plane.holds(cells.bounds()))
        throw error(fault::plane_out_of_reach, "plane_out_of_reach");
}

void check_within_plane(std::span<const cell> cells) {
    for (const cell& one : cells)
        if (!whole_plane.contains(one.at))
            throw error(fault::plane_out_of_reach, "plane_out_of_reach");
}

bool is_plane_limit(const error& refusal) {
    const fault kind = refusal.kind();
    return kind == fault::plane_out_of_memory || kind == fault::plane_out_of_reach ||
           kind == fault::counter_overflow;
}

void refuse_memory(std::size_t memory_cap) {
    throw error(fault::plane_out_of_memory, "plane_out_of_memory", (memory_cap + megabyte - 1) / megabyte);
}

} // namespace calclife
