// Patterns in and out.

#include "app/commands/parameters.hpp"
#include "app/commands/pasting.hpp"
#include "app/document/opening.hpp"
#include "formats/patterns/pattern_file.hpp"
#include "session/commands/exporting.hpp"

#include <utility>

namespace calclife::app {

namespace {

void from_library(const invocation& call) {
    if (const auto name = call.has_arguments() ? call.text("Name") : call.view.choose_from_library())
        bring_in(call, pattern_from_text(*name), landing::add);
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
    // The user may turn to another sheet while the viewer asks for the file.
    std::shared_ptr<sheet_universe> shown;
    call.with_universe([&](sheet_universe& universe) {
        universe.session->check();
        shown = call.shown();
    });
    std::vector<file_kind> kinds;
    for (const listed_format& one : pattern_formats())
        if (one.format->write != nullptr && !one.extensions.empty())
            kinds.push_back({one.format->label, wildcards(one.extensions)});
    if (const auto file = file_to_save(call, kinds))
        call.book.act([&] {
            if (const auto warning = save(*shown->session, *file, call.marked_part(*shown)))
                call.book.messages().inform(*warning);
            else
                confirm_saved(call, *file);
        });
}

void copy_as_rle(const invocation& call) {
    exported_text copy;
    call.with_universe([&](sheet_universe& universe) {
        const auto part = call.selected_part(universe);
        copy = as_rle(*universe.session, part);
        if (part && call.by_hand && !copy.warning)
            copy.warning = say("selection_copied", part->width, part->height);
    });
    call.host().copy(copy.text);
    if (copy.warning)
        call.book.messages().inform(*copy.warning);
}

void open_offered(const invocation& call) {
    const auto source = std::exchange(call.book.offered, std::nullopt);
    if (source)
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
             bring_in(call, pattern_from_text(call.host().clipboard()), landing::add);
         }},
        {"OpenClipboard",
         [](const invocation& call) {
             bring_in(call, pattern_from_text(call.host().clipboard()), landing::new_universe);
         }},
        {"CopyRle", copy_as_rle},
        {"Identify", identify_pattern},
        {"NewUniverseForPattern", open_offered},
    };
}

} // namespace calclife::app
