#include "session/model/snapshot.hpp"

#include "core/error.hpp"
#include "engine/editing/tree_edits.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/field/field_rule.hpp"
#include "engine/plane/tube.hpp"
#include "engine/plane_limits.hpp"
#include "engine/tree_builder.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

namespace {

bool all_within(const cell_tree& cells, const rect& area) {
    return area.holds(cells.bounds());
}

/// The part of the pattern that stays in `setup`, if some of it may not.
std::optional<rect> kept_part(const snapshot& shown, const universe_setup& setup) {
    if (setup.edges.infinite())
        return std::nullopt;
    const rect bounds = shown.cells.bounds();
    const rect kept = intersection(bounds, shown.space(setup));
    // Past that size, it is refused rather than cut.
    if (kept == bounds || big{kept.width} * kept.height > max_tube_cells)
        return std::nullopt;
    return kept;
}

/// Empties the window and gives it another size. What lies past its right and bottom sides moves with
/// them, as the cells of a sheet do when rows or columns are inserted.
snapshot resized(const snapshot& before, const rect& old_range, const rect& new_range) {
    const rect window = before.window(old_range);
    std::vector<cell> cells = before.cells.cells();
    std::erase_if(cells, [&](const cell& one) { return window.contains(one.at); });
    for (cell& one : cells) {
        const point at = one.at;
        if (at.x >= window.right())
            one.at.x += new_range.width - old_range.width;
        if (at.y >= window.bottom())
            one.at.y += new_range.height - old_range.height;
    }
    return with_cells(before, cell_tree::from_cells(cells));
}

cell_tree recoloured(const cell_tree& cells, const rule_spec& rule) {
    std::array<state, max_states> table{};
    for (int value = 0; value < max_states; ++value)
        table[value] = rule.has_state(value) ? value : 1;
    return with_states(cells, table);
}

} // namespace

rect snapshot::space(const universe_setup& setup) const {
    return setup.space().moved(corner - setup.edges.endless_part(corner));
}

big snapshot::outside(const rect& range) const {
    const rect shown = window(range);
    return all_within(cells, shown) ? 0 : cells.population() - total(cells.read(shown).counts());
}

big snapshot::beyond(const universe_setup& setup) const {
    const std::optional<rect> kept = kept_part(*this, setup);
    return kept ? cells.population() - total(cells.read(*kept).counts()) : 0;
}

field_ptr snapshot::numbers_in(const rect& range, std::size_t variables) const {
    const point size{range.width, range.height};
    if (numbers && numbers->size() == size && numbers->variables().size() == variables)
        return numbers;
    return std::make_shared<field>(size, numbers_for(cells.read(window(range)), numbers.get(), variables));
}

grid snapshot::shades(const rect& range, std::span<const colour_scale> scales, std::size_t variable) const {
    return scales.empty() ? cells.read(window(range))
                          : bands_of(*numbers_in(range, scales.size()), variable, scales[variable]);
}

snapshot seeded(const cell_tree& cells, big generation) {
    return {{.generation = generation, .placed = cells.population()}, cells};
}

snapshot with_cells(snapshot changed, cell_tree cells) {
    changed.cells = std::move(cells);
    changed.counters.placed += changed.cells.population() - changed.counters.balance();
    if (const field_ptr old = changed.numbers) {
        const grid states = changed.cells.read(changed.window({0, 0, old->size().x, old->size().y}));
        changed.numbers = std::make_shared<field>(
            old->size(), numbers_for(states, old.get(), old->variables().size()), old->change());
    }
    return changed;
}

snapshot with_numbers(const snapshot& before, const rect& old_range, point size,
                      std::vector<number_grid> content) {
    const auto numbers =
        std::make_shared<field>(size, std::move(content), before.numbers ? before.numbers->change() : 0);
    snapshot after =
        with_window({before.counters, before.cells, before.corner}, old_range, numbers->states());
    after.numbers = numbers;
    return after;
}

snapshot with_window(const snapshot& before, const rect& old_range, const grid& content) {
    if (all_within(before.cells, before.window(old_range)))
        return with_cells(before, cell_tree::from_grid(content, before.corner));
    if (content.area() != rect{0, 0, old_range.width, old_range.height} &&
        before.cells.population() <= max_grid_cells)
        return with_window(resized(before, old_range, content.area()), content.area(), content);
    const rect both = enclosing(before.window(old_range), before.window(content.area()));
    const grid old = before.cells.read(both);
    std::vector<cell> changes;
    for (std::int64_t y = 0; y < both.height; ++y)
        for (std::int64_t x = 0; x < both.width; ++x) {
            const point p{x, y};
            const bool cleared = x < old_range.width && y < old_range.height;
            const state value = content.area().contains(p) ? content[p] : cleared ? 0 : old[p];
            if (value != old[p])
                changes.push_back({before.corner + p, value});
        }
    return with_edits(before, changes);
}

snapshot with_edits(const snapshot& before, std::span<const cell> changes) {
    tree_canvas drawn;
    tree_canvas emptied;
    for (const cell& one : changes) {
        drawn.set(one.at, one.value);
        emptied.set(one.at, one.value == 0 ? 1 : 0);
    }
    return with_cells_added(with_cells(before, erased(before.cells, std::move(emptied).finish())),
                            std::move(drawn).finish());
}

snapshot with_cells_added(const snapshot& before, const cell_tree& added) {
    check_within_plane(added);
    return with_cells(before, overlaid(before.cells, added));
}

snapshot with_edits_near(const snapshot& before, const rect& range, std::span<const cell> changes) {
    const rect window = before.window(range);
    grid shown = before.cells.read(window);
    for (const cell& one : changes) {
        if (!window.contains(one.at))
            return with_edits(before, changes);
        shown[one.at - before.corner] = one.value;
    }
    return with_window(before, range, shown);
}

snapshot with_part_replaced(const snapshot& before, const selected_cells& part,
                            const cell_tree& replacement) {
    if (!part.room.holds(replacement.bounds()))
        throw error("would_leave_range");
    const snapshot emptied = with_cells(before, cells_outside(before.cells, part.area.moved(before.corner)));
    snapshot after = with_cells_added(emptied, replacement.moved(before.corner));
    if (after.cells.population() != emptied.cells.population() + replacement.population())
        throw error("would_cover_cells");
    return after;
}

snapshot adapted_to(const snapshot& before, const universe_setup& setup) {
    snapshot after{before.counters, before.cells, before.corner};
    if (const std::optional<rect> kept = kept_part(before, setup))
        after = with_cells(after, cell_tree::from_grid(before.cells.read(*kept), kept->corner()));
    after.corner = setup.edges.endless_part(before.corner);
    after.cells = after.cells.moved(after.corner - before.corner);
    if (cells_in_unknown_states(after.cells, *setup.rule) > 0)
        after.cells = recoloured(after.cells, *setup.rule);
    if (const auto formulas = setup.rule->formulas())
        after.numbers = before.numbers_in(setup.area(), formulas->variables.size());
    return after;
}

big cells_in_unknown_states(const cell_tree& cells, const rule_spec& rule) {
    big count = 0;
    for (int s = 1; s < max_states; ++s)
        count += rule.has_state(s) ? 0 : cells.counts()[s];
    return count;
}

void require_window(const universe_setup& setup) {
    if (!setup.edges.endless())
        throw error("needs_the_plane");
}

point corner_centred_on(const rect& target, const rect& range) {
    return {target.x - (range.width - target.width) / 2, target.y - (range.height - target.height) / 2};
}

} // namespace calclife
