#include "session/patterns.hpp"

#include "analysis/worksheet.hpp"
#include "formats/files.hpp"
#include "formats/gzip.hpp"
#include "formats/rule_file.hpp"
#include "formats/rule_text.hpp"
#include "formats/text.hpp"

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
        throw error("pattern_does_not_fit", needed.width, needed.height, range.width, range.height);
}

/// Where the window can move, a file's own coordinates are kept and the window goes to them.
moment placed(const pattern& source, const world& where) {
    point offset = placement(source, where);
    if (source.positioned)
        offset = offset - where.border.endless_part(offset);
    moment start = seeded(source.cells.moved(offset), source.generation.value_or(0));
    if (source.positioned && !source.cells.empty())
        start.corner = where.border.endless_part(corner_centred_on(source.cells.bounds(), where.area()));
    return start;
}

} // namespace

sourced_pattern pattern_from_text(std::string_view text) {
    return {worksheet::pattern_named_or_written(text)};
}

sourced_pattern pattern_from_file(const std::filesystem::path& file) {
    return {read_pattern(read_whole_file(file)), {.folders = {file.parent_path()}}};
}

void load(session& universe, const sourced_pattern& source) {
    const pattern& content = source.content;
    auto rules = universe.rules();
    const world where = universe.world_with(content.rule_text, content.bounds, source.sources, rules);
    check_states(content, *where.law);
    const moment start = placed(content, where);
    const language tongue = universe.user_language();
    universe.change(
        say("undo_load"),
        [&](session::content& next, const world&) {
            next.restart({});
            next.kept.now = start;
            next.kept.seed = start;
            next.kept.rules = rules;
            if (content.rule_text)
                next.inputs.emplace_back(slot::rule, name_in(tongue, *where.law));
            if (content.bounds)
                next.inputs.emplace_back(slot::edges,
                                         edges_text(where.border, where.width, where.height, tongue));
        },
        false);
}

void stamp(session& universe, const pattern& source, point middle, bool marked) {
    universe.change(say("undo_stamp"), [&](session::content& next, const world& where) {
        check_states(source, *where.law);
        const rect box = source.cells.bounds();
        if (!where.border.infinite())
            check_fit(box, where.area());
        if (source.cells.population() > max_grid_cells)
            throw error("pattern_does_not_fit", box.width, box.height, where.width, where.height);
        rect target{middle.x - box.width / 2, middle.y - box.height / 2, box.width, box.height};
        if (box.width <= where.width && box.height <= where.height)
            target = pushed_inside(target, where.area());
        moment& now = next.kept.now;
        if (marked)
            now = with_edits(now, std::array{cell{now.corner + middle, 0}});
        now = with_edits(now, source.cells.moved(now.corner + target.corner() - box.corner()).cells());
    });
}

bool stands_alone(const session& universe, point at) {
    const grid around =
        universe.now().cells.read(rect{at.x - 1, at.y - 1, 3, 3}.moved(universe.now().corner));
    return around[{1, 1}] != 0 && total(around.counts()) == 1;
}

void use_rule_file(session& universe, const std::string& text) {
    const std::string name = parse_rule_file(text).name;
    rule_files files = *universe.rules();
    files[name] = text;
    auto rules = std::make_shared<const rule_files>(std::move(files));
    universe.world_with(name, std::nullopt, {}, rules);
    universe.change(
        say("undo_rule_file"),
        [&](session::content& next, const world&) {
            next.kept.rules = rules;
            next.inputs.emplace_back(slot::rule, name);
        },
        false);
}

rect rearrange(session& universe, const message& title, const rect& area,
               const std::function<grid(const grid&)>& reshape, point by) {
    rect target;
    universe.change(
        title,
        [&](session::content& next, const world& where) {
            moment& now = next.kept.now;
            grid shown = now.cells.read(now.window(where.area()));
            const grid piece = reshape(now.cells.read(area.moved(now.corner)));
            target = piece.area().moved(
                area.corner() + by +
                point{(area.width - piece.width()) / 2, (area.height - piece.height()) / 2});
            if (by == point{} && piece.width() <= where.width && piece.height() <= where.height)
                target = pushed_inside(target, where.area());
            for (std::int64_t y = area.y; y < area.bottom(); ++y)
                std::fill_n(&shown[{area.x, y}], area.width, 0);
            for (const cell& one : cell_tree::from_grid(piece, target.corner()).cells()) {
                if (!shown.area().contains(one.at))
                    throw error("would_leave_range");
                if (std::exchange(shown[one.at], one.value) != 0)
                    throw error("would_cover_cells");
            }
            now = with_window(now, where.area(), shown);
            target = intersection(target, where.area());
        },
        false);
    return target;
}

void fill_at_random(session& universe, const rect& area, double density, std::int64_t seed, symmetry kind) {
    const grid soup = make_symmetric_soup(area.width, area.height, density, seed, kind);
    universe.change(
        say("undo_random"),
        [&](session::content& next, const world& where) {
            if (area == where.area()) {
                next.restart(cell_tree::from_grid(soup));
                return;
            }
            moment& now = next.kept.now;
            grid shown = now.cells.read(now.window(where.area()));
            for (std::int64_t y = 0; y < area.height; ++y)
                std::copy_n(&soup.cells()[y * area.width], area.width, &shown[{area.x, area.y + y}]);
            now = with_window(now, where.area(), shown);
        },
        false);
}

pattern pattern_of(session& universe, const std::optional<rect>& area) {
    universe.check();
    const world& where = universe.where();
    const moment now = conformed(universe.now(), where);
    pattern found{now.cells, golly_name(*where.law)};
    if (area) {
        found.cells = cell_tree::from_grid(now.cells.read(area->moved(now.corner)));
        return found;
    }
    if (now.accounts.generation != 0)
        found.generation = now.accounts.generation;
    // With dead edges the pattern goes without its frame, so that it loads into a universe of any size.
    found.positioned = where.border != edges{};
    if (found.positioned && !where.border.infinite()) {
        found.bounds = {where.border, where.width, where.height};
        const point middle{where.width / 2, where.height / 2};
        found.cells = now.cells.moved(where.border.endless_part(middle) - middle);
    }
    return found;
}

void save(session& universe, const std::filesystem::path& file) {
    const std::u8string utf8 = file.filename().u8string();
    const std::string name(utf8.begin(), utf8.end());
    const auto format = format_of_file(name);
    if (!format)
        throw error("unknown_extension", name);
    const pattern content = pattern_of(universe);
    const std::string text = write_pattern(content, *format, universe.where().law->states);
    replace_file(file, calclife::text::lower(name).ends_with(".gz") ? gzip(text) : text);
}

} // namespace calclife
