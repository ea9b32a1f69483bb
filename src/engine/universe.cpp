#include "engine/universe.hpp"

#include "engine/plane_limits.hpp"

namespace calclife {

rect universe_setup::space() const {
    const point reach = edges.endless_part({plane_reach, plane_reach});
    return {-reach.x, -reach.y, reach.x > 0 ? 2 * reach.x : width, reach.y > 0 ? 2 * reach.y : height};
}

void check_setup(const universe_setup& setup) {
    const edge_spec::shape form = setup.edges.form;
    if (setup.rule->depends_on_parity()) {
        const bool even = setup.space().width % 2 == 0 && setup.space().height % 2 == 0 &&
                          setup.edges.shift_x % 2 == 0 && setup.edges.shift_y % 2 == 0;
        if (form != edge_spec::shape::dead && !setup.edges.infinite() &&
            (form != edge_spec::shape::torus || !even))
            throw error("edges_break_parity");
    }
    if (setup.edges.endless()) {
        if (setup.rule->births_from_nothing())
            throw error(fault::births_from_nothing, "plane_births_from_nothing");
        return;
    }
    if (setup.width * setup.height > max_grid_cells)
        throw error(fault::bad_range, "range_too_large", setup.width * setup.height, max_grid_cells);
    if (form == edge_spec::shape::sphere && setup.width != setup.height)
        throw error("sphere_not_square", setup.width, setup.height);
    if (setup.rule->radius() > 1 &&
        (form == edge_spec::shape::sphere || form == edge_spec::shape::cross_surface))
        throw error("edges_need_radius_one");
}

bool same_setup(const universe_setup& a, const universe_setup& b) {
    return a.rule == b.rule && a.edges == b.edges && a.area() == b.area();
}

} // namespace calclife
