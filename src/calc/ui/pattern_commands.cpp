// Patterns in and out.

#include "calc/dialogs/form.hpp"
#include "calc/dialogs/library_browser.hpp"
#include "calc/document/floating.hpp"
#include "calc/making/opening.hpp"
#include "calc/office/clipboard.hpp"
#include "calc/ui/file_picker.hpp"
#include "calc/ui/parameters.hpp"
#include "core/text.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "session/commands/exporting.hpp"

#include <utility>

namespace calclife::calc {

namespace {

enum class landing { replace, add };

/// Into an empty universe a pattern comes with its rule and its edges.
void add_pattern(const invocation& call, bound_universe& universe, const sourced_pattern& source) {
    universe_session& session = *universe.session;
    const pattern& content = source.content;
    session.check();
    const rect range = session.setup().area();
    auto rules = session.rules();
    const bool other_rule =
        !carries_rule_of(content, session) &&
        session.setup_with(content.rule_text, std::nullopt, source.sources, rules).rule->transitions !=
            session.setup().rule->transitions;
    const bool floats = (call.by_hand() || find_argument<bool>(call.given, "Float") == true) &&
                        !call.host().headless() && !content.cells.empty();
    const auto at = call.chosen_cell(universe);
    const bool marked =
        !floats && at && universe.last_click && universe.last_click->at == *at && stands_alone(session, *at);
    const bool empty = session.now().cells.population() == (marked ? 1 : 0);
    const bool has_place =
        floats ? range.holds({0, 0, content.cells.bounds().width, content.cells.bounds().height})
               : at.has_value();
    if (empty && (!has_place || other_rule || content.bounds)) {
        load(session, source);
        offer_viewer_if_needed(call.book, universe);
    } else if (floats) {
        begin_floating(call.book, universe, content);
        // The sidebar would keep the keys that turn it.
        if (const window_ref grid = grid_window(call.view); grid.is() && !call.text("Name").empty())
            grid->setFocus();
    } else {
        stamp(session, content, at.value_or(point{range.width / 2, range.height / 2}), marked);
    }
    if (!empty && other_rule && content.rule_text) {
        const message warning = say("pattern_has_other_rule", text::excerpt(*content.rule_text));
        call.book.messages().inform(call.view,
                                    floats ? say("explain_then", warning, say("floating_hint")) : warning);
    }
}

/// Of several patterns in one text, keeps the one that the user chooses. Returns false if they cancel.
bool choose_pattern(const invocation& call, sourced_pattern& source) {
    const std::int64_t count = std::ssize(source.content.all_in_text);
    const bool person = call.by_hand() || find_argument<bool>(call.given, "Float") == true;
    if (count < 2 || (!person && call.number("Index", -1) == -1))
        return true;
    std::vector<message> lines;
    for (const std::string& text : source.content.all_in_text) {
        pattern one;
        failure_of([&] { one = read_pattern(text); }); // One that is faulty says so when it is chosen.
        lines.push_back(say("pattern_line", lines.size() + 1,
                            one.name.empty() ? one.rule_text.value_or("") : one.name,
                            one.cells.bounds().width, one.cells.bounds().height));
    }
    std::int64_t index = 0;
    const invocation asking{call.owner, call.book, call.view, person ? arguments() : call.given};
    parameters ask(asking, say("label_pattern"));
    ask.note(say("pattern_choose", count), 1);
    ask.choice("Index", say("label_pattern"), index, lines);
    if (!ask.ask())
        return false;
    source = one_of_several(source, index);
    return true;
}

/// Where there is no universe, the pattern gets one.
void bring_in(const invocation& call, sourced_pattern source, landing how) {
    if (!choose_pattern(call, source))
        return;
    call.book.act([&] {
        share_rules(call.book, source);
        call.book.offered = source;
        if (const auto universe = call.shown(); !universe) {
            open_pattern(call.book, source);
        } else if (how == landing::replace) {
            load(*universe->session, source);
            offer_viewer_if_needed(call.book, *universe);
        } else {
            add_pattern(call, *universe, source);
        }
        call.book.offered.reset();
    });
    if (const std::size_t count = source.content.all_in_text.size(); count > 1)
        call.book.messages().inform(call.view, say("pattern_first_of_several", count));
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
        call.with_universe([&](bound_universe& universe) {
            if (const auto warning = save(*universe.session, *file))
                call.book.messages().inform(call.view, *warning);
        });
}

void copy_as_rle(const invocation& call) {
    exported_text copy;
    call.with_universe(
        [&](bound_universe& universe) { copy = as_rle(*universe.session, call.selected_part(universe)); });
    copy_to_clipboard(call.host(), copy.text);
    if (copy.warning)
        call.book.messages().inform(call.view, *copy.warning);
}

void open_offered(const invocation& call) {
    if (const auto source = std::exchange(call.book.offered, std::nullopt))
        call.book.act([&] { open_pattern(call.book, *source); });
}

} // namespace

std::vector<command> pattern_commands() {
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
    };
}

} // namespace calclife::calc
