#pragma once

#include "app/viewer/scoreboard.hpp"
#include "app/viewer/space_time.hpp"
#include "app/viewer/viewer_state.hpp"

namespace calclife::app {

/// The viewer's window. It gives the user's input to `universe_viewer::run`.
class viewer_port {
public:
    virtual ~viewer_port() = default;

    /// Brings it to the front, with the keyboard's focus.
    virtual void raise() = 0;
    /// Fits the parts to the window's size, and the title, the buttons and the pointer's shape to the state.
    virtual void update(const viewer_state& viewer) = 0;
    /// In the screen's pixels.
    virtual point cells_size() const = 0;
    /// Calls `paint` to fill a picture of that size, and shows it.
    virtual void show_cells(const std::function<void(pixel_buffer&)>& paint) = 0;
    virtual void show_counters(scoreboard_content content) = 0;
    /// These two are for the side panel, while it is shown.
    virtual point side_size() const = 0;
    virtual void show_side(sketch content) = 0;
};

/// A second view of a session, so it cannot disagree with the sheet. It goes on to the universe of each sheet
/// that the user turns to, and closes with the document. It is brought up to date after each action of the
/// document, and so after each frame of a run.
class universe_viewer {
public:
    using window_maker = std::function<std::unique_ptr<viewer_port>(const std::weak_ptr<universe_viewer>&)>;

    explicit universe_viewer(document& book) : state_{book} {}
    ~universe_viewer();
    universe_viewer(const universe_viewer&) = delete;
    universe_viewer& operator=(const universe_viewer&) = delete;

    /// Opens the document's viewer on a universe whose settings are understood, or brings it to the front.
    static void open(document& book, const std::shared_ptr<sheet_universe>& shown,
                     const window_maker& make_window);

    /// Makes a change and reports its failure. One that is `deliberate`, unlike a move of the pointer, closes
    /// the last message. The window follows at the next tick. So a flood of mouse events costs one picture,
    /// and no window is closed from within its own event.
    void run(const std::function<void(viewer_state&)>& change, bool deliberate);

private:
    void refresh();
    void turn_to(const std::shared_ptr<sheet_universe>& shown);
    void choose_universe();
    void show();
    void show_cells();
    void show_side();
    void read_looks();
    void aim();

    viewer_state state_;
    std::unique_ptr<viewer_port> window_;
    /// The universe of the active sheet, when that was last looked at.
    std::weak_ptr<sheet_universe> in_front_;
    /// Whether the universe has yet to be shown for the first time.
    bool fresh_ = true;
    bool updating_ = false;
    int changing_ = 0;

    std::shared_ptr<const rule_spec> rule_;
    int layout_version_ = 0;
    /// Whether the sliders may no longer be those of the rule, and when the side panel was last drawn.
    bool sliders_stale_ = true;
    seconds side_shown_at_{};
    painter painter_;
    /// What is drawn over the cells.
    struct markings {
        grid fates;
        std::vector<int> counts;
        std::optional<point> explained;
        rect selected;

        bool operator==(const markings&) const = default;
    };
    markings marked_;
    space_time past_;
    /// Real numbers as the bands of their scale, and what those were made from.
    cell_tree bands_;
    std::tuple<field_ptr, std::size_t, colour_scale> banded_;
    std::optional<std::pair<scene, camera>> painted_;
};

} // namespace calclife::app
