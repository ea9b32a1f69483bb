#include "calc/document/workbook.hpp"

#include "calc/document/extension.hpp"
#include "calc/document/inputs.hpp"
#include "calc/document/saving.hpp"
#include "calc/sheet/permissions.hpp"
#include "calc/sheet/undo.hpp"

#include <algorithm>

namespace calclife::calc {

workbook::workbook(extension& owner, const model_ref& model)
    : document(owner.desktop()), owner_(owner), model_(model),
      timer_(owner.host(), [this] { shared_from_this()->on_timer(); }), paint_(model, timer_),
      universes_(*this) {}

model_ref workbook::model() const {
    model_ref model = model_;
    if (closed_ || !model.is())
        throw error("document_closed");
    return model;
}

const office& workbook::host() const {
    return owner_.host();
}

std::optional<saved_universe> workbook::universe_in_this_document(const std::string& key,
                                                                  const std::string& identity) const {
    const auto universe = universes_.in_state(key, identity);
    return universe ? universe->session->to_save() : std::nullopt;
}

std::optional<saved_universe> workbook::universe_in_any_document(const std::string& key) const {
    return owner_.universe_in_state(key);
}

universe_list workbook::present() const {
    const auto found = universes_.present();
    return {found.begin(), found.end()};
}

int workbook::active_sheet() const {
    const sheet_ref sheet = calc::active_sheet(model()->getCurrentController());
    return sheet.is() ? sheet_index(sheet) : whole_document;
}

void workbook::show_notice(const std::optional<notice>& shown) {
    logging_failure([&] {
        if (!shown || host().headless())
            return bar_.reset();
        const controller_ref view = model()->getCurrentController();
        if (bar_ && bar_->view() == view && bar_->content() == *shown)
            return;
        bar_.reset();
        if (calc::active_sheet(view).is() && view->getFrame().is())
            bar_.emplace(host(), view, *shown);
    });
}

void workbook::before_action() {
    if (!only_ticking_ && !universes_.all().empty())
        owner_.adopt_copied_sheets();
    only_ticking_ = false;
    if (undone_.exchange(false))
        logging_failure([&] { names_.restore(model(), messages()); });
    universes_.rebind();
    if (names_stale_.exchange(false))
        logging_failure([&] { names_.remember(model(), universes_); });
}

bool workbook::notice_change() {
    if (paint_.writing() || closed_)
        return false;
    if (!saving_) // A save tells of a change too, and must not leave the document changed again.
        awake_ = true;
    changed_ = names_stale_ = true;
    count_change();
    timer_.wake(seconds::zero());
    return true;
}

void workbook::notice_step(const OUString& title) {
    if (notice_change() && names_.is_replace_all(title))
        keep_names();
}

void workbook::notice_undo() {
    undone_ = true;
    if (notice_change())
        keep_names();
}

/// A macro, or the list beside the Undo button, takes several steps before our timer has a turn. The caller
/// holds the office's lock already, since Calc has just changed cells.
void workbook::keep_names() {
    logging_failure([&] {
        host().locked([&] {
            if (!busy())
                act([] {});
        });
    });
}

void workbook::look_at_cells() {
    watched_ = true;
    timer_.wake(seconds::zero());
}

void workbook::on_timer() {
    if (busy()) {
        timer_.wake(seconds(0.05));
        return;
    }
    run_due_tasks();
    const bool changed = changed_.exchange(false);
    if (changed) {
        paint_.distrust_layout();
        paint_.release();
    }
    only_ticking_ = !changed;
    act([&] {
        logging_failure([&] { headers_.update(universes_); });
        if (const auto shown = changed && awake_ ? served_by(active_sheet()) : nullptr)
            logging_failure([&] { take_typed_inputs(*this, bound(*shown)); });
        tick_in_turn(timer_.requests(), [this](sheet_universe& one) { tick(one); });
        for (const auto& universe : universes_.all())
            universe->screen.keep_picture_at_rest(
                universe->session->options().preview ? universe->session.get() : nullptr);
        logging_failure([&] { messages().catch_up(); });
        // Calc does not tell that tracking has ended, and the panels may have much to catch up with.
        if (!universes_.present().empty() && tracks_changes(model()))
            timer_.wake(seconds(1));
    });
}

void workbook::tick(sheet_universe& universe) {
    if (!awake_ && !universe.session->sheet().knows_cells()) {
        if (watched_)
            failure_of([&] { universe.session->peek(); });
    } else if (const auto failure = failure_of([&] { universe.session->tick(); })) {
        universe.session->stop(stop_reason::lost_sheet);
        messages().report(*failure);
    }
}

void workbook::prepare_save() {
    // A macro that listens to the cells may save in the middle of our action, which then cannot be hurried.
    if (busy())
        return store_universes(*this, universes_);
    act([&] {
        write_out_universes(universes_, awake_);
        store_universes(*this, universes_);
    });
}

void workbook::handle_event(const std::string& name) {
    if (name == "OnSave" || name == "OnSaveAs" || name == "OnCopyTo") {
        const bool awake = awake_;
        logging_failure([&] { prepare_save(); });
        awake_ = awake;
        logging_failure([&] { headers_.give_back(); });
        saving_ = true;
    } else if (name.starts_with("OnSave") || name.starts_with("OnCopyTo")) {
        saving_ = false;
        logging_failure([&] { headers_.hide_again(); });
        timer_.wake(seconds::zero());
    } else if (name == "OnPrint") {
        settle(); // Nothing tells when the last page is out, so the run ends here.
    } else if (name == "OnUnload") {
        close();
    }
}

void workbook::settle() {
    act([&] {
        for (const auto& universe : universes_.present())
            if (universe->session->running() || universe->screen.picture_shown()) {
                universe->session->stop(stop_reason::request);
                universe->session->write_out();
            }
    });
}

bool workbook::adopt_view(const controller_ref& view) {
    if (std::count(views_.begin(), views_.end(), view) > 0)
        return false;
    views_.push_back(view);
    timer_.wake(seconds::zero());
    return true;
}

void workbook::forget_view(const controller_ref& view) {
    std::erase(views_, view);
    if (bar_ && bar_->view() == view)
        messages().withdraw();
    for (const auto& universe : universes_.all())
        universe->screen.forget(view);
}

void workbook::close() {
    if (closed_)
        return;
    const auto keep_alive = shared_from_this();
    if (!universes_.all().empty())
        owner_.adopt_copied_sheets();
    for (const auto& universe : universes_.all()) {
        logging_failure([&] { universe->session->stop(stop_reason::lost_sheet); });
        logging_failure([&] { universe->sheet.point_at({}); });
    }
    messages().withdraw();
    closed_ = true;
    timer_.shut_down();
    viewer.reset();
    grid_to_hide.clear();
    forget_observers();
    views_.clear();
    owner_.forget(*this);
}

void workbook::add_undo(const message& title, std::function<void(undo_direction)> perform) {
    const auto step = [self = weak_from_this(), perform = std::move(perform)](undo_direction direction) {
        if (const auto book = self.lock())
            book->host().locked([&] {
                if (const auto failure = failure_of([&] { book->act([&] { perform(direction); }); }))
                    book->messages().report(*failure);
            });
    };
    add_undo_step(model(), host().text(title), step);
}

} // namespace calclife::calc
