#include "engine/board.hpp"

namespace calclife {

void for_each_halo_cell(const world& where, int depth, const std::function<void(point, point)>& copy) {
    const auto visit = [&](point halo) {
        if (const auto source = seen_at(where.border, where.width, where.height, halo))
            copy(halo, *source);
    };
    for (std::int64_t ring = 0; ring < depth; ++ring) {
        for (const std::int64_t y : {-1 - ring, where.height + ring})
            for (std::int64_t x = -depth; x < where.width + depth; ++x)
                visit({x, y});
        for (const std::int64_t x : {-1 - ring, where.width + ring})
            for (std::int64_t y = 0; y < where.height; ++y)
                visit({x, y});
    }
}

} // namespace calclife
