#include "engine/universe.hpp"

#include "engine/bounded_universe.hpp"
#include "engine/error.hpp"
#include "engine/plane.hpp"
#include "engine/tube.hpp"

namespace calclife {

rect world::space() const {
    const point reach = border.endless_part({plane_reach, plane_reach});
    return {-reach.x, -reach.y, reach.x > 0 ? 2 * reach.x : width, reach.y > 0 ? 2 * reach.y : height};
}

void check_world(const world& where) {
    const edges::shape form = where.border.form;
    if (where.border.endless()) {
        if (where.law->births_from_nothing())
            throw error("plane_births_from_nothing");
        return;
    }
    if (where.width * where.height > max_grid_cells)
        throw error("range_too_large", where.width * where.height, max_grid_cells);
    if (form == edges::shape::sphere && where.width != where.height)
        throw error("sphere_not_square", where.width, where.height);
    if (where.law->radius() > 1 && (form == edges::shape::sphere || form == edges::shape::cross_surface))
        throw error("edges_need_radius_one");
}

std::unique_ptr<universe> make_universe(const world& where, const cell_tree& cells,
                                        const instruction_set& isa) {
    check_world(where);
    if (where.border.infinite())
        return make_plane(where.law, cells, {.isa = &isa});
    if (where.border.tube())
        return make_tube(where, cells, isa);
    return std::make_unique<bounded_universe>(where, cells.read(where.area()), isa);
}

} // namespace calclife
