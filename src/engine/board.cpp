#include "engine/board.hpp"

namespace calclife {

void for_each_halo_cell(const world& where, int depth, const std::function<void(point, point)>& copy) {
    for (std::int64_t y = -depth; y < where.height + depth; ++y)
        for (std::int64_t x = -depth; x < where.width + depth; ++x) {
            if (where.area().contains({x, y}))
                x = where.width;
            if (const auto source = seen_at(where.border, where.width, where.height, {x, y}))
                copy({x, y}, *source);
        }
}

} // namespace calclife
