#include "engine/universe.hpp"

#include "engine/plane_limits.hpp"

#include <bit>

namespace calclife {

namespace {

constexpr std::int64_t max_margin_cells = 20'000'000;
constexpr big max_additions = 10'000'000'000;

} // namespace

rect universe_setup::space() const {
    const point reach = edges.endless_part({plane_reach, plane_reach});
    return {-reach.x, -reach.y, reach.x > 0 ? 2 * reach.x : width, reach.y > 0 ? 2 * reach.y : height};
}

void check_workload(const rule_spec& rule, std::int64_t width, std::int64_t height) {
    const std::int64_t radius = rule.radius();
    const std::int64_t row = width + 2 * radius;
    if (row * (height + 2 * radius) - width * height > max_margin_cells)
        throw error("rule_too_wide_for_range", radius, width, height);
    for (const transition& step : rule.transitions)
        if (const auto* wide = std::get_if<wide_count>(&step);
            wide != nullptr && big{row} * height * wide->column_runs() > max_additions)
            throw error("rule_too_slow_for_range", radius, width, height);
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
        if (setup.rule->formulas())
            throw error("numbers_need_edges");
        if (std::ranges::count(setup.rule->table, rule_row::outcome::jump, &rule_row::result) > 0)
            throw error("jump_needs_edges");
        if (setup.rule->births_from_nothing())
            throw error(fault::births_from_nothing, "plane_births_from_nothing");
        // The plane is computed in tiles, and can be stopped between them. A tube checks its own length.
        const auto tile = static_cast<std::int64_t>(std::bit_ceil<unsigned>(setup.rule->radius()));
        check_workload(*setup.rule, tile, tile);
        return;
    }
    if (setup.width * setup.height > max_grid_cells)
        throw error(fault::bad_range, "range_too_large", setup.width * setup.height, max_grid_cells);
    check_workload(*setup.rule, setup.width, setup.height);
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
