#include "calc/document/workbook.hpp"

#include "calc/document/extension.hpp"
#include "calc/document/store.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/view/info_bar.hpp"

#include <com/sun/star/awt/XWindow2.hpp>
#include <com/sun/star/frame/XFrame.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

bound_universe::bound_universe(workbook& book, std::string identity)
    : sheet(book), screen(book, sheet),
      life(std::make_shared<session>(sheet, screen, book.clock(), std::move(identity))) {}

workbook::workbook(extension& owner, const model_ref& model)
    : owner_(owner), model_(model), alarm_(owner.host(), [this] { shared_from_this()->ring(); }),
      paint_(model, alarm_) {}

model_ref workbook::model() const {
    model_ref model = model_;
    if (closed_ || !model.is())
        throw error("document_closed");
    return model;
}

const office& workbook::host() const {
    return owner_.host();
}

void workbook::act(const std::function<void()>& task) {
    if (busy())
        throw error("busy");
    const auto keep_alive = shared_from_this();
    busy_ = true;
    const auto failure = failure_of([&] {
        rebind();
        task();
    });
    busy_ = false;
    if (complaint_ && !stands(*complaint_))
        logging_failure([&] { withdraw_report(); });
    tell_observers();
    if (failure)
        throw error(*failure);
}

void workbook::tell_observers() {
    for (const auto& [owner, observer] : decltype(observers_)(observers_))
        if (!busy_ && observers_.contains(owner))
            logging_failure(observer);
}

std::shared_ptr<bound_universe> workbook::find(const sheet_ref& sheet) const {
    for (const auto& universe : universes())
        if (sheet.is() && sheet_index(universe->sheet.sheet()) == sheet_index(sheet))
            return universe;
    return nullptr;
}

std::shared_ptr<bound_universe> workbook::successor_of(std::shared_ptr<bound_universe> universe) {
    while (universe && !universe->sheet.sheet().is() && !universe->replaced_by.expired())
        universe = universe->replaced_by.lock();
    return universe;
}

std::vector<std::shared_ptr<bound_universe>> workbook::universes() const {
    auto present = universes_;
    std::erase_if(present, [](const auto& universe) { return !universe->sheet.sheet().is(); });
    return present;
}

/// After its sheet is deleted, a sheet object silently stands for a neighbour. So a universe is known by
/// the identity in its receipt, and its last place only settles doubts: between a sheet and its copy, or
/// when the receipt was typed over.
void workbook::rebind() {
    struct candidate {
        sheet_ref sheet;
        std::string identity;
    };
    std::vector<candidate> sheets;
    for (const sheet_ref& sheet : all_sheets(model()))
        if (has_universe(sheet))
            sheets.push_back({sheet, receipt_on(sheet).value_or(receipt{}).identity});

    auto homeless = universes_;
    const auto match = [&](const std::function<bool(const bound_universe&, const candidate&)>& belongs) {
        std::erase_if(homeless, [&](const std::shared_ptr<bound_universe>& universe) {
            const auto found = std::find_if(sheets.begin(), sheets.end(),
                                            [&](const auto& c) { return belongs(*universe, c); });
            if (found == sheets.end())
                return false;
            universe->sheet.point_at(found->sheet);
            universe->sheet_name = sheet_name(found->sheet);
            sheets.erase(found);
            return true;
        });
    };
    const auto in_place = [](const bound_universe& u, const candidate& c) {
        return u.sheet.sheet().is() && sheet_index(u.sheet.sheet()) == sheet_index(c.sheet);
    };
    match([&](const auto& u, const auto& c) { return c.identity == u.life->identity() && in_place(u, c); });
    match([&](const auto& u, const auto& c) {
        return (c.identity.empty() || c.identity == u.inherited) && in_place(u, c) &&
               sheet_name(c.sheet) == u.sheet_name;
    });
    match([&](const auto& u, const auto& c) { return c.identity == u.life->identity(); });

    for (const auto& universe : homeless) {
        universe->life->abandon();
        universe->sheet.point_at({});
    }
    for (const candidate& found : sheets) {
        const bool taken = std::any_of(universes_.begin(), universes_.end(), [&](const auto& other) {
            return other->life->identity() == found.identity;
        });
        const auto universe = std::make_shared<bound_universe>(
            *this, taken || found.identity.empty() ? new_key() : found.identity);
        universe->inherited = found.identity;
        universe->sheet_name = sheet_name(found.sheet);
        universe->sheet.point_at(found.sheet);
        universe->life->open();
        universes_.push_back(universe);
    }
}

bool workbook::notice_change() {
    if (paint_.writing() || closed_)
        return false;
    awake_ = changed_ = true;
    alarm_.wake(seconds::zero());
    return true;
}

void workbook::look_at_cells() {
    watched_ = true;
    alarm_.wake(seconds::zero());
}

void workbook::ring() {
    if (busy()) {
        alarm_.wake(seconds(0.05));
        return;
    }
    if (std::exchange(changed_, false)) {
        paint_.distrust_layout();
        paint_.release();
    }
    act([&] {
        for (const auto& universe : universes()) {
            if (!awake_ && !universe->life->active()) {
                if (watched_)
                    failure_of([&] { universe->life->peek(); });
                continue;
            }
            if (const auto failure = failure_of([&] { universe->life->tick(); })) {
                universe->life->abandon();
                report(*failure);
            }
        }
        for (const auto& universe : universes_)
            universe->screen.keep_colours_visible();
    });
}

void workbook::handle_event(const std::string& name) {
    if (name == "OnSave" || name == "OnSaveAs" || name == "OnCopyTo") {
        logging_failure([&] { prepare_save(); });
        saving_ = true;
    } else if (name.starts_with("OnSave") || name.starts_with("OnCopyTo")) {
        saving_ = false;
        alarm_.wake(seconds::zero());
        if (name == "OnSaveDone" || name == "OnSaveAsDone")
            warn_of_losses();
    } else if (name == "OnPrint") {
        settle(); // Nothing tells when the last page is out, so the run ends here.
    } else if (name == "OnUnload") {
        close();
    }
}

void workbook::settle() {
    act([&] {
        for (const auto& universe : universes())
            if (universe->life->running() || universe->screen.picture_shown()) {
                universe->life->stop();
                universe->life->write_out();
            }
    });
}

bool workbook::adopt_view(const controller_ref& view) {
    if (std::count(views_.begin(), views_.end(), view) > 0)
        return false;
    views_.push_back(view);
    return true;
}

void workbook::forget_view(const controller_ref& view) {
    std::erase(views_, view);
    for (const auto& universe : universes_)
        universe->screen.forget(view);
}

void workbook::prepare_save() {
    act([&] {
        std::vector<record> records;
        bool all_understood = true;
        for (const auto& universe : universes()) {
            session& life = *universe->life;
            // A universe that cannot be written is saved as its cells stand.
            if (awake_ || life.active())
                failure_of([&] {
                    life.tick();
                    life.write_out(true);
                });
            const auto line = receipt_on(universe->sheet.sheet());
            all_understood = all_understood && !life.too_new();
            if (!line && life.active())
                report(say("store_not_saved", say("panel_damaged", name_of(slot::store))));
            if (line && line->key == life.saved().key &&
                life.saved().now.cells.population() == line->accounts.balance())
                records.push_back(life.saved());
            else
                all_understood = false;
        }
        paint_.release();
        if (const auto failure = failure_of([&] { save_records(model(), records, all_understood); }))
            report(say("store_not_saved", *failure));
    });
}

void workbook::warn_of_losses() {
    if (format_keeps_store(model()))
        return;
    for (const auto& universe : universes()) {
        const auto line = receipt_on(universe->sheet.sheet());
        if (line && line->outside > 0)
            report(say("format_loses_plane", universe->sheet_name, line->outside));
        else if (!universe->life->rules()->empty())
            report(say("format_loses_rule", universe->sheet_name));
    }
}

void workbook::close() {
    if (closed_)
        return;
    const auto keep_alive = shared_from_this();
    for (const auto& universe : universes_) {
        logging_failure([&] { universe->life->abandon(); });
        logging_failure([&] { universe->sheet.point_at({}); });
    }
    closed_ = true;
    alarm_.shut_down();
    observers_.clear();
    views_.clear();
    owner_.forget(*this);
}

std::shared_ptr<const record> workbook::record_in_use(const std::string& key) const {
    for (const auto& universe : universes_)
        if (universe->life->saved().key == key)
            return std::make_shared<record>(universe->life->saved());
    return nullptr;
}

std::shared_ptr<const record> workbook::find_record(const std::string& key) const {
    // The sheet may be a copy of one that is open, here or in another document.
    const auto saved = load_record(model(), key);
    return saved ? saved : owner_.record_in_use(key);
}

void workbook::add_undo(const message& title, std::function<void()> exchange) {
    add_undo_step(model(), host().text(title), [self = weak_from_this(), exchange = std::move(exchange)] {
        const auto book = self.lock();
        if (!book)
            return;
        if (const auto failure = failure_of([&] { book->host().locked([&] { book->act(exchange); }); }))
            book->report(*failure);
    });
}

void workbook::report(const message& words, const controller_ref& view) {
    complaint_ = stands(words) ? std::optional(words) : std::nullopt;
    logging_failure(
        [&] { show_info_bar(host(), view.is() ? view : model()->getCurrentController(), words); });
}

void workbook::withdraw_report() {
    complaint_.reset();
    for (const controller_ref& view : views_of(model()))
        hide_info_bar(host(), view);
}

bool workbook::stands(const message& problem) const {
    return std::any_of(universes_.begin(), universes_.end(),
                       [&](const auto& universe) { return universe->life->problem() == problem; });
}

bool workbook::has_window() const {
    const auto views = views_of(model());
    return std::any_of(views.begin(), views.end(), [](const controller_ref& view) {
        return active_sheet(view).is() &&
               as<css::awt::XWindow2>(view->getFrame()->getContainerWindow())->isVisible();
    });
}

bool workbook::picture_allowed() const {
    return owner_.live_picture();
}

} // namespace calclife::calc
