#include "session/commands/patterns.hpp"

#include "core/text.hpp"
#include "engine/editing/tree_edits.hpp"
#include "engine/neighbours.hpp"
#include "formats/families/life_like.hpp"
#include "formats/io/files.hpp"
#include "formats/library/library.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/presets.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/rules/rule_text.hpp"
#include "session/commands/exporting.hpp"

#include <algorithm>
#include <utility>

namespace calclife {

namespace {

/// Moves `area` by as little as will put it inside `range`, which is large enough.
rect pushed_inside(rect area, const rect& range) {
    area.x = std::clamp<std::int64_t>(area.x, 0, range.width - area.width);
    area.y = std::clamp<std::int64_t>(area.y, 0, range.height - area.height);
    return area;
}

void check_fit(const rect& needed, const rect& range) {
    if (needed.width > range.width || needed.height > range.height)
        throw error(fault::pattern_needs_other_range, "pattern_does_not_fit", needed.width, needed.height,
                    range.width, range.height);
}

/// Where the window can move, a file's own coordinates are kept and the window goes to them.
snapshot placed(const pattern& source, const universe_setup& setup) {
    point offset = placement(source, setup);
    if (source.positioned)
        offset = offset - setup.edges.endless_part(offset);
    snapshot start = seeded(source.cells.moved(offset), source.generation.value_or(0));
    if (source.positioned && !source.cells.empty())
        start.corner = setup.edges.endless_part(corner_centred_on(source.cells.bounds(), setup.area()));
    return start;
}

sourced_pattern with_its_rule_file(sourced_pattern source) {
    pattern& content = source.content;
    if (!content.rule_file.empty()) {
        const std::string name = parse_rule_file(content.rule_file).name;
        source.sources.elsewhere[name] = content.rule_file;
        if (text::fold(content.rule_text.value_or(name)) == text::fold(name)) {
            content.rule_text = name;
            source.sources.own_file = content.rule_file;
        }
    }
    return source;
}

} // namespace

sourced_pattern pattern_from_text(std::string_view text) {
    return with_its_rule_file({pattern_named_or_written(text)});
}

sourced_pattern pattern_from_file(const std::filesystem::path& file) {
    return with_its_rule_file({read_pattern(read_whole_file(file)), {.folders = {file.parent_path()}}});
}

void load(universe_session& universe, const sourced_pattern& source) {
    pattern content = source.content;
    if (carries_rule_of(content, universe))
        content.rule_text.reset(); // The Rule cell goes on naming the user's table.
    auto rules = universe.rules();
    const universe_setup setup =
        universe.setup_with(content.rule_text, content.bounds, source.sources, rules);
    const snapshot start = placed(for_rule(content, *setup.rule), setup);
    const language_pack language = universe.user_language();
    panel_entries inputs;
    if (content.rule_text)
        inputs.emplace_back(slot::rule, name_in(language, *setup.rule));
    if (content.bounds)
        inputs.emplace_back(slot::edges, edges_text(setup.edges, setup.width, setup.height, language));
    const auto edit = [&](universe_state& next, const universe_setup&) {
        next.restart(start);
        next.keep_rules(rules);
    };
    universe.apply({say("undo_load"), edit, inputs});
}

sourced_pattern one_of_several(const sourced_pattern& source, std::size_t index) {
    return with_its_rule_file(
        {read_pattern(source.content.all_in_text.at(index)), {.folders = source.sources.folders}});
}

void stamp(universe_session& universe, const pattern& source, point middle, bool marked) {
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        snapshot& now = next.kept.now;
        const cell_tree cells =
            in_step_with(for_rule(source, *setup.rule), *setup.rule, now.counters.generation);
        const rect box = cells.bounds();
        if (!setup.edges.infinite())
            check_fit(box, setup.area());

        rect target{middle.x - box.width / 2, middle.y - box.height / 2, box.width, box.height};
        if (box.width <= setup.width && box.height <= setup.height)
            target = pushed_inside(target, setup.area());
        const point move = allowed_move(*setup.rule, now.corner + target.corner() - box.corner(), box,
                                        now.window(setup.area()));
        if (!now.space(setup).holds(box.moved(move)))
            throw error("would_leave_range");
        if (marked)
            now = with_edits(now, std::array{cell{now.corner + middle, 0}});
        now = with_cells_added(now, cells.moved(move));
    };
    universe.apply({.title = say("undo_stamp"), .edit = edit, .needs_settings = true});
}

bool stands_alone(const universe_session& universe, point at) {
    const grid around =
        universe.now().cells.read(rect{at.x - 1, at.y - 1, 3, 3}.moved(universe.now().corner));
    return around[{1, 1}] != 0 && total(around.counts()) == 1;
}

void use_rule_file(universe_session& universe, const std::string& text) {
    const std::string name = parse_rule_file(text).name;
    rule_files files = *universe.rules();
    files[name] = text;
    auto rules = std::make_shared<const rule_files>(std::move(files));
    universe.setup_with(name, std::nullopt, {}, rules);
    const auto edit = [&](universe_state& next, const universe_setup&) { next.keep_rules(rules); };
    universe.apply({say("undo_rule_file"), edit, {{slot::rule, name}}});
}

void take_rule(universe_session& universe, const sourced_pattern& source) {
    auto rules = universe.rules();
    const universe_setup setup =
        universe.setup_with(source.content.rule_text, std::nullopt, source.sources, rules);
    universe.apply({say("label_rule"),
                    [&](universe_state& next, const universe_setup&) { next.keep_rules(rules); },
                    {{slot::rule, name_in(universe.user_language(), *setup.rule)}}});
}

pattern live_cells_for(pattern source, const rule_spec& own, const rule_spec& other) {
    source = for_rule(std::move(source), own);
    source.apgcode.clear();
    if (cells_in_unknown_states(source.cells, other) == 0)
        return source;
    // Marks, trails and dying cells are not alive. Among other states there is no telling.
    const state_set alive = own.uses<marked_rule>() || parse_life_like(text::without_spaces(golly_name(own)))
                                ? states_counted(own.at(0))
                                : live_states();
    std::array<state, max_states> table{};
    for (int value = 0; value < max_states; ++value)
        table[value] = alive[value] ? 1 : 0;
    source.cells = with_states(source.cells, table);
    return source;
}

void fill_at_random(universe_session& universe, const rect& area, double density, std::int64_t seed,
                    symmetry kind) {
    if (big{area.width} * area.height > max_grid_cells)
        throw error("fill_too_large", max_grid_cells);
    const grid soup = make_symmetric_soup(area.width, area.height, density, seed, kind);
    const auto edit = [&](universe_state& next, const universe_setup& setup) {
        if (area == setup.area()) {
            next.restart(seeded(cell_tree::from_grid(soup)));
            return;
        }
        next.kept.now =
            with_part_replaced(next.now(), {area, area}, cell_tree::from_grid(soup, area.corner()));
    };
    universe.apply({say("undo_random"), edit});
}

} // namespace calclife
