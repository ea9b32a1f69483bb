// Patterns in and out, and rearranging cells.

#include "calc/document/opening.hpp"
#include "calc/input/view_input.hpp"
#include "calc/office/clipboard.hpp"
#include "calc/ui/file_picker.hpp"
#include "calc/ui/library_browser.hpp"
#include "calc/ui/parameters.hpp"
#include "formats/patterns/pattern_file.hpp"

#include <com/sun/star/view/XSelectionSupplier.hpp>

#include <random>
#include <utility>

namespace calclife::calc {

namespace {

enum class landing { replace, add };

/// Into an empty universe a pattern comes with its rule. Where there is no universe, it gets one.
void bring_in(const invocation& call, sourced_pattern source, landing how) {
    call.book.act([&] {
        share_rules(call.book, source);
        call.book.offered = source;
        const auto universe = call.shown();
        if (!universe) {
            open_pattern(call.book, source);
        } else if (how == landing::replace) {
            load(*universe->session, source);
        } else {
            universe->session->check();
            const auto at = call.chosen_cell(*universe);
            const rect range = universe->session->setup().area();
            auto rules = universe->session->rules();
            const auto rule =
                universe->session->setup_with(source.content.rule_text, std::nullopt, source.sources, rules)
                    .rule;
            const bool other_rule = rule->transitions != universe->session->setup().rule->transitions;
            const bool marked = at && universe->last_click && universe->last_click->at == *at &&
                                stands_alone(*universe->session, *at);
            const bool empty = universe->session->now().cells.population() == (marked ? 1 : 0);
            if (empty && (!at || other_rule || source.content.bounds))
                load(*universe->session, source);
            else
                stamp(*universe->session, source.content,
                      at.value_or(point{range.width / 2, range.height / 2}), marked);
        }
        call.book.offered.reset();
    });
}

void from_library(const invocation& call) {
    std::string name = call.text("Name");
    if (!call.scripted()) {
        form dialog(call.host(), call.frame(), say("library_title"));
        const library_browser browser(call.host(), dialog.maker(), dialog.reserve(library_browser::height),
                                      [&] { dialog.accept(); });
        if (!dialog.run())
            return;
        name = browser.chosen().name.in({});
    }
    bring_in(call, pattern_from_text(name), landing::add);
}

std::string wildcards(const std::vector<std::string_view>& extensions) {
    std::string list;
    for (const std::string_view extension : extensions)
        list += (list.empty() ? "*." : ";*.") + std::string(extension);
    return list;
}

void open_file(const invocation& call) {
    std::vector<std::string_view> extensions{"gz"};
    for (const listed_format& one : pattern_formats())
        extensions.insert(extensions.end(), one.extensions.begin(), one.extensions.end());
    if (const auto file =
            file_to_open(call, {{say("files_patterns"), wildcards(extensions)}, {say("files_all"), "*.*"}}))
        bring_in(call, pattern_from_file(*file), landing::replace);
}

void save_file(const invocation& call) {
    call.with_universe([](bound_universe& universe) { universe.session->check(); });
    std::vector<file_kind> kinds;
    for (const listed_format& one : pattern_formats())
        if (one.format->write != nullptr && !one.extensions.empty())
            kinds.push_back({one.format->label, wildcards(one.extensions)});
    if (const auto file = file_to_save(call, kinds))
        call.with_universe([&](bound_universe& universe) { save(*universe.session, *file); });
}

void copy_as_rle(const invocation& call) {
    std::string text;
    call.with_universe([&](bound_universe& universe) {
        const pattern content = pattern_of(*universe.session, call.selected_part(universe));
        text = write_pattern(content, rle_format, universe.session->setup().rule->states);
    });
    copy_to_clipboard(call.host(), text);
}

void open_offered(const invocation& call) {
    if (const auto source = std::exchange(call.book.offered, std::nullopt))
        call.book.act([&] { open_pattern(call.book, *source); });
}

/// Acts on the selection or, without one, on all the live cells in the range.
command rearranging(std::string_view name, const message& title,
                    const std::function<grid(const grid&)>& reshape, point by = {}) {
    return {name, [=](const invocation& call) {
                call.with_universe([&](bound_universe& universe) {
                    universe_session& session = *universe.session;
                    session.check();
                    const auto selected = call.selected_part(universe);
                    const rect live = cell_tree::from_grid(session.now().cells.read(
                                                               session.now().window(session.setup().area())))
                                          .bounds();
                    if (!selected && live.empty())
                        throw error("universe_is_empty");
                    const rect moved = rearrange(session, title, selected.value_or(live), reshape, by);
                    if (selected && !moved.empty())
                        as<css::view::XSelectionSupplier>(call.view)->select(
                            Any(range_at(universe.sheet.cells(), moved)));
                });
            }};
}

void fill_selection(const invocation& call) {
    call.with_universe([](bound_universe& universe) { universe.sheet.range(); });
    double density = 0.35;
    std::int64_t seed = std::random_device()() % 100'000;
    std::int64_t kind = 0;
    parameters ask(call, say("undo_random"));
    ask.note(say("fill_note"), 2);
    ask.fraction("Density", say("label_density"), density);
    ask.number("Seed", say("label_seed"), seed, INT32_MIN, INT32_MAX);
    ask.choice("Symmetry", say("label_symmetry"), kind,
               {say("symmetry_none"), say("symmetry_left_right"), say("symmetry_top_bottom"),
                say("symmetry_both"), say("symmetry_half_turn"), say("symmetry_diagonal"),
                say("symmetry_quarter_turn"), say("symmetry_full")});
    if (!ask.ask())
        return;
    call.with_universe([&](bound_universe& universe) {
        const rect range = universe.sheet.range();
        fill_at_random(*universe.session,
                       call.selected_part(universe).value_or(rect{0, 0, range.width, range.height}), density,
                       seed, static_cast<symmetry>(kind));
    });
}

} // namespace

std::vector<command> pattern_commands() {
    const auto unchanged = [](const grid& cells) { return cells; };
    return {
        {"Library", from_library},
        {"OpenPattern", open_file},
        {"SavePattern", save_file},
        {"PastePattern",
         [](const invocation& call) {
             bring_in(call, pattern_from_text(clipboard_text(call.host())), landing::add);
         }},
        {"CopyRle", copy_as_rle},
        {"NewUniverseForPattern", open_offered},
        {"RandomFill", fill_selection},
        rearranging("RotateRight", say("command_RotateRight"),
                    [](const grid& cells) { return rotate(cells, 1); }),
        rearranging("RotateLeft", say("command_RotateLeft"),
                    [](const grid& cells) { return rotate(cells, -1); }),
        rearranging("FlipLeftRight", say("command_FlipLeftRight"), flip_left_right),
        rearranging("FlipTopBottom", say("command_FlipTopBottom"), flip_top_bottom),
        rearranging("ShiftLeft", say("command_ShiftLeft"), unchanged, {-1, 0}),
        rearranging("ShiftRight", say("command_ShiftRight"), unchanged, {1, 0}),
        rearranging("ShiftUp", say("command_ShiftUp"), unchanged, {0, -1}),
        rearranging("ShiftDown", say("command_ShiftDown"), unchanged, {0, 1}),
    };
}

} // namespace calclife::calc
