#include "calc/ports/calc_window.hpp"

#include "calc/dialogs/form.hpp"
#include "calc/dialogs/library_browser.hpp"
#include "calc/layout/anchors.hpp"
#include "calc/viewer/viewer_window.hpp"
#include "core/text.hpp"

#include <com/sun/star/view/XSelectionSupplier.hpp>

#include <set>

namespace calclife::calc {

place calc_window::selection() {
    const rect cells = selected_area(view_);
    return {sheet_index(active_sheet(view_)), cells.empty() ? cell_of_selected_shape(book_.model()) : cells};
}

void calc_window::select(const place& cells) {
    as<css::view::XSelectionSupplier>(view_)->select(Any(range_at(book_.model(), cells)));
}

bool calc_window::in_sight(point at) {
    return std::ranges::any_of(visible_ranges(view_), [&](const rect& pane) { return pane.contains(at); });
}

void calc_window::focus_grid() {
    if (const window_ref cells = grid_window(view_); cells.is())
        cells->setFocus();
}

dialog_parent calc_window::parent() const {
    const window_ref own = view_->getFrame()->getContainerWindow();
    return viewer_.is() ? dialog_parent{viewer_, own} : dialog_parent{own};
}

namespace {

/// The controls of a dialog, of which some follow others.
struct linked_fields {
    const std::vector<form_field>& fields;
    std::vector<control> controls;

    void renew_lists() const {
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (fields[i].lines_from.empty())
                continue;
            std::vector<std::string> lines = fields[i].choices;
            std::ranges::transform(fields[i].lines_from, lines.end() - std::ssize(fields[i].lines_from),
                                   [&](std::size_t source) { return controls[source].text(); });
            const int chosen = controls[i].selected();
            controls[i].set_lines(lines);
            controls[i].select(chosen);
        }
    }

    void fill_after(std::size_t index) const {
        const form_field& one = fields[index];
        const auto line = one.what == form_field::kind::list
                              ? controls[index].selected()
                              : std::ranges::find(one.choices, controls[index].text()) - one.choices.begin();
        if (line < 0 || line >= std::ssize(one.choices))
            return;
        for (const std::string& words : one.fills(static_cast<int>(line))) {
            while (fields.at(++index).what == form_field::kind::note) {
            }
            if (fields[index].what == form_field::kind::list)
                controls[index].select(static_cast<int>(text::integer(words).value()));
            else
                controls[index].set({{"Text", words}});
        }
        renew_lists();
    }
};

} // namespace

bool calc_window::ask(const message& title, std::vector<form_field>& fields,
                      const std::function<void()>& check) {
    linked_fields linked{fields};
    std::vector<control>& controls = linked.controls;
    form dialog(book_.host(), parent(), title, std::ranges::any_of(fields, &form_field::twelfths));
    std::set<std::size_t> followed;
    for (const form_field& one : fields) {
        controls.push_back(dialog.add(one));
        if (one.fills)
            controls.back().on_choice([&, index = controls.size() - 1] { linked.fill_after(index); });
        followed.insert(one.lines_from.begin(), one.lines_from.end());
    }
    for (const std::size_t index : followed)
        controls[index].on_typing([&] { linked.renew_lists(); });
    return dialog.run(form::buttons::ok_and_cancel, [&] {
        for (std::size_t i = 0; i < fields.size(); ++i)
            if (fields[i].what == form_field::kind::list)
                fields[i].chosen = controls[i].selected();
            else if (fields[i].what == form_field::kind::text)
                fields[i].text = controls[i].text();
        check();
    });
}

std::optional<std::filesystem::path> calc_window::choose_file(const message& title,
                                                              const std::vector<file_kind>& kinds,
                                                              const std::optional<std::string>& saving_as) {
    std::optional<proposed_file> proposed;
    if (saving_as)
        proposed = {book_.sheets().file().parent_path(), *saving_as};
    return pick_file(book_.host(), parent().window, title, kinds, proposed);
}

std::optional<std::string> calc_window::choose_from_library() {
    form dialog(book_.host(), parent(), say("library_title"));
    const library_browser browser(book_.host(), dialog.maker(), dialog.reserve(library_browser::height),
                                  [&] { dialog.accept(); });
    return dialog.run(form::buttons::ok_and_cancel) ? std::optional(browser.chosen().name.in({}))
                                                    : std::nullopt;
}

bool calc_window::show_text(const message& title, const std::string& text, const message& note) {
    form dialog(book_.host(), parent(), title, true);
    dialog.wide("Edit", 9 * static_cast<int>(std::ranges::count(text, '\n')) + 30,
                {{"Text", text}, {"MultiLine", true}, {"ReadOnly", true}});
    dialog.add({.what = form_field::kind::note, .label = note, .lines = 2});
    return dialog.run(form::buttons::copy_and_close);
}

bool calc_window::show_progress(const message& title, int steps, seconds interval,
                                const std::function<std::optional<int>()>& advance) {
    const office& host = book_.host();
    form dialog(host, parent(), title);
    const control words = dialog.wide("FixedText", 9, {{"Label", host.text(say("progress_working"))}});
    const control bar = dialog.wide("ProgressBar", 10, {{"ProgressValueMax", steps}});
    timer refresh(host, [&] {
        const std::optional<int> done = advance();
        if (!done)
            return dialog.accept();
        refresh.wake(interval);
        bar.set({{"ProgressValue", *done}});
        if (steps > 1)
            words.set({{"Label", host.text(say("progress_count", *done, steps))}});
    });
    refresh.wake(seconds(0.1)); // The dialog is painted first.
    return dialog.run(form::buttons::cancel_only);
}

void calc_window::open_viewer(const std::shared_ptr<sheet_universe>& shown) {
    universe_viewer::open(book_, shown, [&](const std::weak_ptr<universe_viewer>& viewer) {
        auto made = std::make_unique<viewer_window>(
            book_.host(), place_of(view_->getFrame()->getContainerWindow()), book_.weak_from_this(), viewer);
        book_.viewer_window = made->top();
        return made;
    });
}

} // namespace calclife::calc
