#pragma once

#include "calc/document/header_hider.hpp"
#include "calc/document/name_keeper.hpp"
#include "calc/view/message_bar.hpp"

namespace calclife::calc {

class extension;

/// One open spreadsheet, with what binds its universes to Calc. It lives until the document closes, and holds
/// the document only weakly.
class workbook : public document,
                 public document_services,
                 public undo_port,
                 public std::enable_shared_from_this<workbook> {
public:
    workbook(extension& owner, const model_ref& model);

    bool is(const model_ref& model) const { return model_ref(model_) == model; }
    extension& owner() const { return owner_; }

    model_ref model() const override;
    const office& host() const override;
    timer& clock() override { return timer_; }
    paint_lock& paint() override { return paint_; }
    undo_port& undo() override { return *this; }
    notifier& messages() override { return document::messages(); }
    std::optional<saved_universe> universe_in_this_document(const std::string& key,
                                                            const std::string& identity) const override;
    std::optional<saved_universe> universe_in_any_document(const std::string& key) const override;
    bool notice_change() override;
    /// The same for a step of that title, which has just been done or redone.
    void notice_step(const OUString& title);
    /// The same for an Undo.
    void notice_undo();
    std::uint64_t changes() const override { return changes_; }
    /// For a write of our own that may change a rule.
    void count_change() { ++changes_; }
    bool picture_allowed() const override { return desktop().prefers(preference::live_picture); }
    void add_undo(const message& title, std::function<void(undo_direction)> perform) override;

    universe_list present() const override;
    int active_sheet() const override;
    bool has_window() const override { return calc::has_window(model()); }
    int layout_version() const override { return paint_.layout_version(); }
    void show_notice(const std::optional<notice>& shown) override;
    bool busy() const override { return document::busy() || saving_; }

    universe_registry& universes() { return universes_; }
    const universe_registry& universes() const { return universes_; }
    const header_hider& headers() const { return headers_; }

    /// Has each universe's settings read soon, for something that is about to show them. Nothing is written.
    void look_at_cells();
    void handle_event(const std::string& name);
    /// Stops every run, and returns with its cells written.
    void settle();
    void close();

    /// Takes note of a view, and returns false if it was known already.
    bool adopt_view(const controller_ref& view);
    void forget_view(const controller_ref& view);

    /// A new universe's sheet that was made before the document had a view, in which to turn off its grid.
    sheet_ref grid_to_hide;
    /// The viewer's top window, while it is open.
    css::uno::WeakReference<css::awt::XWindow> viewer_window;

private:
    void before_action() override;
    void keep_names();
    void prepare_save();
    void on_timer();
    void tick(sheet_universe& universe);

    extension& owner_;
    css::uno::WeakReference<css::frame::XModel> model_;
    // The members below use the timer and the paint lock, so these two come first and go last.
    timer timer_;
    paint_lock paint_;
    universe_registry universes_;
    name_keeper names_{host()};
    header_hider headers_{*this};
    std::optional<message_bar> bar_;
    std::vector<controller_ref> views_;
    std::atomic<bool> saving_ = false;
    bool watched_ = false;
    /// Whether the action that is going on only shows the frames of runs.
    bool only_ticking_ = false;
    // The undo manager tells of changes without the office's lock, so these are atomic.
    std::atomic<bool> closed_ = false;
    std::atomic<bool> changed_ = false;
    std::atomic<std::uint64_t> changes_ = 0;
    std::atomic<bool> names_stale_ = false;
    std::atomic<bool> undone_ = false;
    /// Until the document is changed or a command is given, nothing is written: opening is not editing.
    std::atomic<bool> awake_ = false;
};

} // namespace calclife::calc
