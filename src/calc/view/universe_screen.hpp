#pragma once

#include "calc/sheet/universe_sheet.hpp"
#include "calc/view/bitmap.hpp"
#include "calc/view/overlay.hpp"

namespace calclife::calc {

/// One universe in every window of its document.
class universe_screen : public screen_port {
public:
    universe_screen(workbook& book, universe_sheet& sheet) : book_(book), sheet_(sheet) {}

    void begin_writing() override;
    void end_writing(const std::vector<rect>& changed, bool fleeting) override;
    void set_animating(bool animating) override;
    bool show_picture(const grid& cells) override;
    void hide_picture() override;

    bool picture_shown() const { return covered_; }
    /// Lets go of a window that is closing.
    void forget(const controller_ref& view);

private:
    /// A window that shows the universe's sheet.
    struct surface {
        controller_ref view;
        std::vector<std::int64_t> signature;
        seconds looked_at{};
        seconds measure_at{};
        window_ref window;
        /// Empty where the layout is not certain.
        std::optional<pane_geometry> pane;
        std::vector<rect> formulas;
        /// Found when a picture is first needed.
        std::optional<std::optional<raster>> how;
        std::unique_ptr<overlay> picture;
        bool picture_current = false;
    };

    /// Brings `surfaces_` up to date, and returns true if the layout of each is certain.
    bool survey();
    std::optional<seconds> patience();
    void repaint_frame(const surface& one, const std::vector<rect>& changed, const rect& panel,
                       bool formulas);

    workbook& book_;
    universe_sheet& sheet_;
    std::vector<surface> surfaces_;
    grid pictured_;
    /// The cells of the panel that have been written since it was painted.
    rect stale_panel_;
    seconds panel_painted_at_{};
    seconds formulas_painted_at_{};
    bool animating_ = false;
    bool covered_ = false;
};

} // namespace calclife::calc
