#include "session/commands/exporting.hpp"

#include "core/text.hpp"
#include "engine/editing/tree_edits.hpp"
#include "formats/io/files.hpp"
#include "formats/io/gzip.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "formats/rules/rule_export.hpp"
#include "formats/rules/rule_text.hpp"

namespace calclife {

namespace {

std::string name_of(const std::filesystem::path& file) {
    const std::u8string utf8 = file.filename().u8string();
    return {utf8.begin(), utf8.end()};
}

std::optional<std::string> kept_rule_file(const universe_session& universe) {
    const auto found = universe.rules()->find(universe.setup().rule->name);
    return found == universe.rules()->end() ? std::nullopt : std::optional(found->second);
}

/// Leaves the rule's own name if no other program could run it, and returns the reason.
std::optional<message> make_rule_portable(pattern& content, const universe_session& universe) {
    try {
        portable_rule rule = make_portable(*universe.setup().rule, kept_rule_file(universe));
        content.rule_text = std::move(rule.name);
        content.rule_file = std::move(rule.file);
        return std::nullopt;
    } catch (const error& refusal) {
        return say("rule_not_portable", refusal.words());
    }
}

/// The universe as a file would hold it or, with `area`, only the cells there and the rule.
pattern pattern_of(universe_session& universe, const std::optional<rect>& area) {
    universe.check();
    const universe_setup& setup = universe.setup();
    const snapshot now = adapted_to(universe.now(), setup);
    if (now.numbers && (now.numbers->kinds().other_numbers || now.numbers->variables().size() > 1))
        throw error("needs_whole_states");
    pattern found{now.cells, golly_name(*setup.rule)};
    if (area) {
        found.cells = cells_inside(now.cells, area->moved(now.corner));
        // The copy has no generation, so it starts with the squares that come next here.
        if (setup.rule->depends_on_parity())
            found.even_cell = setup.rule->square_corner(now.counters.generation);
        return found;
    }
    if (now.counters.generation != 0)
        found.generation = now.counters.generation;
    // With dead edges the pattern goes without its frame, so that it loads into a universe of any size.
    // But where cells are born from nothing, the frame is part of the pattern.
    found.positioned =
        setup.edges != edge_spec{} || setup.rule->births_from_nothing() || setup.rule->depends_on_parity();
    point origin;
    if (found.positioned && !setup.edges.infinite()) {
        found.bounds = {setup.edges, setup.width, setup.height};
        const point middle{setup.width / 2, setup.height / 2};
        origin = setup.edges.endless_part(middle) - middle;
        found.cells = now.cells.moved(origin);
    }
    if (setup.rule->depends_on_parity())
        found.even_cell = origin;
    if (!setup.edges.endless() && inverse_run_by_golly(*setup.rule))
        found.comments.emplace_back(literal_b0_comment);
    return found;
}

exported_text written(universe_session& universe, const std::optional<rect>& area,
                      const pattern_format& format) {
    pattern content = pattern_of(universe, area);
    pattern portable = content;
    std::optional<message> warning = make_rule_portable(portable, universe);
    if (&format == &rle_format || portable.rule_file.empty())
        content = std::move(portable);
    else
        warning = say("rule_needs_rle");
    if (!warning && std::ranges::count(content.comments, literal_b0_comment) > 0)
        warning = say("rule_not_portable", say("golly_inverts_rule"));
    return {write_pattern(content, format, universe.setup().rule->states), warning};
}

} // namespace

exported_text as_rle(universe_session& universe, const std::optional<rect>& area) {
    universe.check();
    const cell_tree cells =
        area ? cells_inside(universe.now().cells, area->moved(universe.now().corner)) : universe.now().cells;
    const bool too_large = cells.population() > max_grid_cells ||
                           std::max(cells.bounds().width, cells.bounds().height) > max_run_length;
    exported_text copy = written(universe, area, too_large ? macrocell_format : rle_format);
    if (too_large && !copy.warning)
        copy.warning = say("copied_as_macrocell");
    return copy;
}

std::optional<message> save(universe_session& universe, const std::filesystem::path& file,
                            const std::optional<rect>& area) {
    const exported_text content = written(universe, area, format_to_save(name_of(file)));
    replace_file(file, text::lower(name_of(file)).ends_with(".gz") ? gzip(content.text) : content.text);
    return content.warning;
}

std::string rule_file_name(const universe_session& universe) {
    return (kept_rule_file(universe) ? universe.setup().rule->name
                                     : name_for_rule_file(*universe.setup().rule)) +
           ".rule";
}

void export_rule(universe_session& universe, const std::filesystem::path& file) {
    universe.check();
    const std::string name = name_of(file.stem());
    if (file.extension() != ".rule")
        throw error("export_bad_name", text::excerpt(name_of(file)));
    const auto own = kept_rule_file(universe);
    replace_file(file, own && name == universe.setup().rule->name
                           ? *own
                           : write_rule_file(*universe.setup().rule, name));
}

bool carries_rule_of(const pattern& content, const universe_session& universe) {
    pattern own;
    return !content.rule_file.empty() && universe.setup().rule && !universe.problem() &&
           !make_rule_portable(own, universe) && own.rule_text == content.rule_text &&
           text::trim(own.rule_file) == text::trim(content.rule_file);
}

} // namespace calclife
