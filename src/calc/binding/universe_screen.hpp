#pragma once

#include "calc/binding/universe_sheet.hpp"
#include "calc/view/universe_panes.hpp"
#include "session/session.hpp"

namespace calclife::calc {

/// One universe in every window of its document. All that it does only saves time, so a failure here is
/// logged and never thrown: the run goes on in the cells, and Calc paints them.
class universe_screen : public screen_port {
public:
    universe_screen(document_services& book, universe_sheet& sheet) : book_(book), sheet_(sheet) {}

    void begin_writing() override;
    void end_writing(const std::vector<rect>& changed, bool fleeting) noexcept override;
    void set_animating(bool animating) override;
    bool show_picture(const grid& cells) override;
    void hide_picture() override;

    bool picture_shown() const { return covered_; }
    /// In high contrast and for Preview, keeps a picture over the universe at rest too, and asks to be called
    /// again soon. `previewed` is the session while its Preview is on, and otherwise null.
    void keep_picture_at_rest(universe_session* previewed);
    /// Lets go of a window that is closing.
    void forget(const controller_ref& view) { panes_.forget(view); }

private:
    using pane = universe_panes::pane;

    /// Runs `task`, unless one has failed in this run. Returns false if that is so, or if this one fails.
    bool attempt(const std::function<void()>& task);
    /// Returns true if the geometry of every pane that shows the sheet is known.
    bool find_panes();
    std::optional<seconds> longest_delay();
    void repaint_frame(const pane& one, const std::vector<rect>& changed, const rect& panel, bool formulas);
    bool pictured_at_rest() const { return high_contrast_ || previewed_ != nullptr; }
    void draw_at_rest();

    document_services& book_;
    universe_sheet& sheet_;
    universe_panes panes_;
    grid pictured_;
    /// The cells of the panel that have been written since it was painted.
    rect stale_panel_;
    seconds panel_painted_at_{};
    seconds formulas_painted_at_{};
    bool animating_ = false;
    bool covered_ = false;
    bool failed_ = false;

    bool high_contrast_ = false;
    universe_session* previewed_ = nullptr;
    seconds contrast_checked_at_{};
    /// Each view's selection, and whether it was being typed in, when the pictures at rest were drawn.
    std::vector<std::pair<rect, bool>> cursors_drawn_;
};

} // namespace calclife::calc
