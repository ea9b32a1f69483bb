#pragma once

#include "app/document/notifier.hpp"
#include "app/document/window_ports.hpp"
#include "app/document/workbook_ports.hpp"
#include "session/commands/patterns.hpp"

namespace calclife::app {

class universe_viewer;

/// One open document. It lets one action at a time reach the document's universes, and ticks them.
class document {
public:
    explicit document(desktop_port& desktop) : desktop_(desktop) {}
    virtual ~document() = default;
    document(const document&) = delete;
    document& operator=(const document&) = delete;

    // These are the office's part. The answers about universes hold as of the last action.

    virtual sheets_port& sheets() = 0;
    virtual editor_port& editor() = 0;
    virtual scheduler_port& clock() = 0;
    /// The universes that have a sheet.
    virtual universe_list present() const = 0;
    /// That of the current window, or `whole_document` if it shows none.
    virtual int active_sheet() const = 0;
    virtual void with_current_window(const std::function<void(window_port&)>& task) = 0;
    /// The same, but dialogs open over the viewer, which must be open.
    virtual void with_viewer_window(const std::function<void(window_port&)>& task) = 0;
    /// True if a window that the user can see shows one of its sheets.
    virtual bool has_window() const = 0;
    /// Goes up whenever sizes, styles or objects on a sheet may have changed.
    virtual int layout_version() const = 0;
    /// Shows it in the current window, unless it is there already. It never fails.
    virtual void show_notice(const std::optional<notice>& shown) = 0;
    virtual bool busy() const { return acting_; }

    desktop_port& desktop() const { return desktop_; }
    language_pack language() const { return desktop_.language(); }
    std::string translate(const message& words) const { return language().translate(words); }
    notifier& messages() { return notifier_; }

    /// Null if the sheet has none.
    std::shared_ptr<sheet_universe> on_sheet(int sheet) const;
    /// The one that commands act on while that sheet is active: its own, or the one whose rule it holds.
    std::shared_ptr<sheet_universe> served_by(int sheet);
    universe_list running() const;

    /// Runs `task` after finding out which sheet each universe is on now. Sessions are used only in here.
    void act(const std::function<void()>& task);
    /// Runs `task` after `delay`, outside any action.
    void later(seconds delay, std::function<void()> task);

    /// `observer` is called after every action, until `unobserve` with the same `owner`.
    void observe(const void* owner, std::function<void()> observer) {
        observers_[owner] = std::move(observer);
    }
    void unobserve(const void* owner) { observers_.erase(owner); }
    void tell_observers();

    /// Whether a click in a universe draws, or selects as it does elsewhere.
    bool drawing = true;
    int commands_given = 0;
    /// What was last entered in the fields of some dialogs.
    std::map<std::string, std::string> last_answers;
    /// The last pattern that did not fit, for which a new universe is on offer.
    std::optional<sourced_pattern> offered;
    /// It is null while none is open.
    std::shared_ptr<universe_viewer> viewer;

protected:
    /// Finds out which sheet each universe is on now.
    virtual void before_action() = 0;
    /// Runs the tasks of `later` that are due.
    void run_due_tasks();
    /// Ticks the universes in sight, and as many others as there is time for. The rest follow after the
    /// office has had its turn, so that it answers the user however many are running. `requests` counts the
    /// calls of `clock().wake`.
    void tick_in_turn(std::uint64_t requests, const std::function<void(sheet_universe&)>& tick);
    void forget_observers() { observers_.clear(); }

private:
    desktop_port& desktop_;
    notifier notifier_{*this};
    bool acting_ = false;
    std::map<const void*, std::function<void()>> observers_;
    std::multimap<seconds, std::function<void()>> put_off_;
    /// How many universes have yet to be ticked for the latest request, and whose turn it is.
    std::size_t turns_left_ = 0;
    std::size_t next_turn_ = 0;
    std::uint64_t requests_served_ = 0;
};

} // namespace calclife::app
