#include "session/commands/building.hpp"

#include "engine/editing/tree_edits.hpp"
#include "engine/factory/make_universe.hpp"
#include "engine/transform.hpp"
#include "formats/patterns/pattern.hpp"

#include <algorithm>
#include <bit>
#include <chrono>

namespace calclife {

namespace {

/// The cells after some generations alone on the plane, from generation `first`.
cell_tree advanced(const cell_tree& cells, const universe_setup& setup, big first, int generations) {
    const universe_setup plane{setup.rule, {edge_spec::shape::infinite}};
    check_setup(plane);
    const auto alone = make_universe(plane, cells);
    ledger counters = seeded(cells, first).counters;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    alone->advance(generations, counters, pace::each_generation,
                   [&] { return std::chrono::steady_clock::now() > deadline; });
    if (counters.generation - first < generations)
        throw error("part_too_slow");
    return alone->snapshot();
}

reflection reflection_for(floating_pattern::change how) {
    using enum floating_pattern::change;
    return {how == rotate_right || how == rotate_left, how == rotate_right || how == flip_left_right,
            how == rotate_left || how == flip_top_bottom};
}

/// The cells stay in step with a rule that tells odd cells from even ones, as far as its grid allows.
cell_tree turned(const cell_tree& cells, floating_pattern::change how, const rule_spec& rule) {
    const reflection turn = reflection_for(how);
    return reflected(cells, turn)
        .moved({turn.negates_x && rule.uses<block_rule>() ? 1 : 0, turn.negates_y ? 1 : 0});
}

/// The numbers of `area` go to where `destination` says, and leave empty cells behind.
snapshot with_numbers_moved(const snapshot& before, const rect& area,
                            const std::function<point(point)>& destination) {
    const point size = before.numbers->size();
    const rect range{0, 0, size.x, size.y};
    std::vector<number_grid> all = before.numbers->variables();
    for (number_grid& numbers : all) {
        std::vector<std::pair<point, double>> moved;
        for (point at = area.corner(); at.y < area.bottom(); ++at.y)
            for (at.x = area.x; at.x < area.right(); ++at.x)
                moved.emplace_back(destination(at), std::exchange(numbers[at.y * size.x + at.x], empty_cell));
        for (const auto& [to, value] : moved) {
            if (!range.contains(to))
                throw error("would_leave_range");
            double& number = numbers[to.y * size.x + to.x];
            if (number != 0 && value != 0)
                throw error("would_cover_cells");
            number = number != 0 ? number : value;
        }
    }
    return with_numbers(before, range, size, std::move(all));
}

/// The cells are in step with generation `shown`, before and after, although they have reached `reached`.
cell_tree advanced_in_step(const cell_tree& cells, const universe_setup& setup, big shown, big reached,
                           int generations) {
    const rule_spec& rule = *setup.rule;
    return advanced(cells.moved(rule.square_corner(reached) - rule.square_corner(shown)), setup, reached,
                    generations)
        .moved(rule.square_corner(shown) - rule.square_corner(checked_add(reached, generations)));
}

void replace_all(universe_session& universe, const message& title,
                 const std::function<cell_tree(const snapshot&, const universe_setup&)>& changed) {
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        const cell_tree cells = changed(next.now(), setup);
        if (!next.now().space(setup).holds(cells.bounds()))
            throw error("would_leave_range");
        next.kept.now = with_cells(next.now(), cells);
    };
    universe.apply({.title = title, .edit = edit, .needs_settings = true});
}

/// Where a length starts if its middle is at `middle`, or as near to that as it fits in the room.
std::int64_t start_within(std::int64_t middle, std::int64_t length, std::int64_t first, std::int64_t room) {
    const std::int64_t start = middle - length / 2;
    return length > room ? start : std::clamp(start, first, first + room - length);
}

} // namespace

floating_pattern::floating_pattern(const cell_tree& cells, const universe_setup& setup)
    : cells_(cells), rule_(setup.rule) {
    const rect box = cells.bounds();
    if (box.width > setup.space().width || box.height > setup.space().height)
        throw error(fault::pattern_needs_other_range, "pattern_does_not_fit", box.width, box.height,
                    setup.width, setup.height);
}

void floating_pattern::apply(change how, const universe_session& universe) {
    if (how == change::advance && universe.setup().rule->formulas())
        throw error("needs_whole_states");
    if (how != change::advance) {
        cells_ = turned(cells_, how, *rule_);
        return;
    }
    const big generation = checked_add(universe.now().counters.generation, advanced_);
    const cell_tree next =
        advanced_in_step(cells_, universe.setup(), universe.now().counters.generation, generation, 1);
    if (next.empty())
        throw error("would_die_out");
    cells_ = floating_pattern(next, universe.setup()).cells_;
    advanced_ = generation + 1 - universe.now().counters.generation;
}

cell_tree floating_pattern::at(point pointer, const rect& room) const {
    pointer = pointer + nudged_;
    const rect box = cells_.bounds();
    const point corner{start_within(pointer.x, box.width, room.x, room.width),
                       start_within(pointer.y, box.height, room.y, room.height)};
    held_back_ = corner + point{box.width / 2, box.height / 2} - pointer;
    return cells_.moved(allowed_move(*rule_, corner - box.corner(), box, room));
}

void land(universe_session& universe, const cell_tree& cells) {
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        if (!next.now().space(setup).holds(cells.bounds()))
            throw error("would_leave_range");
        next.kept.now = with_cells_added(next.now(), cells);
    };
    universe.apply({.title = say("undo_stamp"), .edit = edit, .needs_settings = true});
}

void change_all(universe_session& universe, const message& title, floating_pattern::change how,
                int generations) {
    replace_all(universe, title, [&](const snapshot& now, const universe_setup& setup) {
        const big generation = now.counters.generation;
        if (how == floating_pattern::change::advance)
            return advanced_in_step(adapted_to(now, {setup.rule, {edge_spec::shape::infinite}}).cells, setup,
                                    generation, generation, generations);
        // Two corners of the window tell where it goes.
        const rect window = now.window(setup.area());
        const std::array corners{cell{window.corner(), 1},
                                 cell{{window.right() - 1, window.bottom() - 1}, 1}};
        const rect gone = turned(cell_tree::from_cells(corners), how, *setup.rule).bounds();
        const point back = window.corner() - gone.corner() +
                           point{(window.width - gone.width) / 2, (window.height - gone.height) / 2};
        return turned(now.cells, how, *setup.rule).moved(allowed_move(*setup.rule, back, gone, window));
    });
}

void shift_all(universe_session& universe, const message& title, point by) {
    replace_all(universe, title,
                [&](const snapshot& now, const universe_setup&) { return now.cells.moved(by); });
}

rect rearrange(universe_session& universe, const message& title, const selected_cells& part,
               std::optional<floating_pattern::change> how, point by) {
    const rect& area = part.area;
    const rect& room = part.room;
    const reflection turn = how ? reflection_for(*how) : reflection();
    const rect gone =
        enclosing(one_cell(turn(area.corner())), one_cell(turn({area.right() - 1, area.bottom() - 1})));
    rect target =
        gone.moved(area.corner() + by +
                   point{(area.width - gone.width) / 2, (area.height - gone.height) / 2} - gone.corner());
    if (how && target.width <= room.width && target.height <= room.height)
        target = {std::clamp(target.x, room.x, room.right() - target.width),
                  std::clamp(target.y, room.y, room.bottom() - target.height), target.width, target.height};
    const point back = target.corner() - gone.corner();
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        snapshot& now = next.kept.now;
        now =
            setup.rule && setup.rule->formulas()
                ? with_numbers_moved(adapted_to(now, setup), area, [&](point at) { return turn(at) + back; })
                : with_part_replaced(
                      now, part,
                      reflected(cells_inside(now.cells.moved(point{} - now.corner), area), turn).moved(back));
    };
    universe.apply({title, edit});
    return intersection(target, room);
}

rect advance_part(universe_session& universe, const selected_cells& part, int generations) {
    rect taken;
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        snapshot& now = next.kept.now;
        const snapshot alone = seeded(cells_inside(now.cells, part.area.moved(now.corner)));
        const big generation = now.counters.generation;
        const cell_tree result =
            advanced_in_step(adapted_to(alone, {setup.rule, {edge_spec::shape::infinite}}).cells, setup,
                             generation, generation, generations)
                .moved(point{} - now.corner);
        now = with_part_replaced(now, part, result);
        taken = enclosing(part.area, result.bounds());
    };
    universe.apply({.title = say("command_AdvanceSelection"), .edit = edit, .needs_settings = true});
    return taken;
}

} // namespace calclife
