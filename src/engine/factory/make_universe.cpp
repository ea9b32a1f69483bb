#include "engine/factory/make_universe.hpp"

#include "engine/bounded/bounded_universe.hpp"
#include "engine/plane/plane.hpp"
#include "engine/plane/tube.hpp"

namespace calclife {

std::unique_ptr<universe> make_universe(const universe_setup& setup, const cell_tree& cells,
                                        const instruction_set& isa) {
    check_setup(setup);
    if (setup.edges.infinite())
        return make_plane(setup.rule, cells, {.isa = &isa});
    if (setup.edges.tube())
        return make_tube(setup, cells, isa);
    return std::make_unique<bounded_universe>(setup, cells.read(setup.area()), isa);
}

} // namespace calclife
