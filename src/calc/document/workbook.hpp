#pragma once

#include "calc/office/alarm.hpp"
#include "calc/view/paint_lock.hpp"
#include "calc/view/universe_screen.hpp"
#include "session/patterns.hpp"

#include <map>

namespace calclife::calc {

class extension;

/// A session and the ports that tie it to a sheet.
struct bound_universe {
    bound_universe(workbook& book, std::string identity);

    universe_sheet sheet;
    universe_screen screen;
    std::shared_ptr<session> life;
    /// The identity that its sheet came with, which a copy shares with its original until written to.
    std::string inherited;
    std::string sheet_name;
    std::weak_ptr<bound_universe> replaced_by;
    /// The state that a click draws.
    state ink = 1;

    /// A click that draws leaves the selection as it was.
    struct click {
        /// Counted from the range's first cell.
        point at;
        rect selection;
    };
    std::optional<click> last_click;
};

/// The universes of one document. It lives until the document closes, and holds it only weakly.
class workbook : public std::enable_shared_from_this<workbook> {
public:
    workbook(extension& owner, const model_ref& model);

    /// Refuses once the document has closed.
    model_ref model() const;
    bool is(const model_ref& model) const { return model_ref(model_) == model; }
    const office& host() const;
    alarm& clock() { return alarm_; }
    paint_lock& paint() { return paint_; }

    /// Runs `task` after finding out which sheet each universe is on now. Sessions are used only in here.
    void act(const std::function<void()>& task);
    /// For a task that has just added or moved a universe.
    void rebind();
    bool busy() const { return busy_ || saving_; }
    /// Null if the sheet has none. Within `act`.
    std::shared_ptr<bound_universe> find(const sheet_ref& sheet) const;
    /// The universe itself or, if it was replaced on its sheet, the one that stands there now.
    static std::shared_ptr<bound_universe> successor_of(std::shared_ptr<bound_universe> universe);
    /// Those that have a sheet.
    std::vector<std::shared_ptr<bound_universe>> universes() const;

    /// Someone may have changed the document. Returns false if it was a write of ours.
    bool notice_change();
    /// Has each universe read soon, for something that is about to show it. Nothing is written.
    void look_at_cells();
    void handle_event(const std::string& name);
    /// Stops every run, and returns with its cells written.
    void settle();
    void close();

    /// Takes note of a view, and returns false if it was known already.
    bool adopt_view(const controller_ref& view);
    void forget_view(const controller_ref& view);

    std::shared_ptr<const record> find_record(const std::string& key) const;
    /// Only looks at what is open in this document.
    std::shared_ptr<const record> record_in_use(const std::string& key) const;
    void add_undo(const message& title, std::function<void()> exchange);
    /// Shows an info bar, by default in the current view. One that tells what is wrong with a universe goes
    /// when that is mended.
    void report(const message& words, const controller_ref& view = {});
    void withdraw_report();

    bool has_window() const;
    bool picture_allowed() const;
    bool drawing = true;
    int commands_given = 0;
    /// The last pattern that did not fit, for which a new universe is on offer.
    std::optional<sourced_pattern> offered;

    /// `observer` is called after every action, until `unobserve` with the same `owner`.
    void observe(const void* owner, std::function<void()> observer) {
        observers_[owner] = std::move(observer);
    }
    void unobserve(const void* owner) { observers_.erase(owner); }
    void tell_observers();

private:
    void ring();
    void prepare_save();
    void warn_of_losses();
    bool stands(const message& problem) const;

    extension& owner_;
    css::uno::WeakReference<css::frame::XModel> model_;
    alarm alarm_;
    paint_lock paint_;
    /// Those whose sheet is gone stay, for Undo may bring it back.
    std::vector<std::shared_ptr<bound_universe>> universes_;
    std::map<const void*, std::function<void()>> observers_;
    std::vector<controller_ref> views_;
    std::optional<message> complaint_;
    bool busy_ = false;
    bool saving_ = false;
    bool closed_ = false;
    /// Until the document is changed or a command is given, nothing is written: opening is not editing.
    bool awake_ = false;
    bool changed_ = false;
    bool watched_ = false;
};

} // namespace calclife::calc
