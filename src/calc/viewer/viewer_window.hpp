#pragma once

#include "app/input/held_key.hpp"
#include "app/viewer/viewer.hpp"
#include "app/viewer/viewer_actions.hpp"
#include "app/viewer/viewer_mouse.hpp"
#include "calc/viewer/button_bar.hpp"
#include "calc/viewer/pixel_surface.hpp"
#include "calc/viewer/sketch_window.hpp"

namespace calclife::calc {

/// The viewer's window: the counters, the cells, the side panel and the buttons. It turns the user's input
/// into changes of the viewer's state, and knows nothing of what is painted.
class viewer_window : public viewer_port {
public:
    /// It lies over the middle of the office's window, which is `behind`, and so on the same screen.
    viewer_window(const office& host, const rect& behind, const std::weak_ptr<document>& book,
                  const std::weak_ptr<universe_viewer>& model);
    ~viewer_window() override;
    viewer_window(const viewer_window&) = delete;
    viewer_window& operator=(const viewer_window&) = delete;

    const window_ref& top() const { return top_.window; }

    void raise() override;
    void update(const viewer_state& viewer) override;
    point cells_size() const override { return cells_.size(); }
    void show_cells(const std::function<void(pixel_buffer&)>& paint) override { cells_.show(paint); }
    void show_counters(scoreboard_content content) override {
        counters_.show(sketch_of(content, counters_.size()));
    }
    point side_size() const override { return side_.size(); }
    void show_side(sketch content) override { side_.show(std::move(content)); }

private:
    /// Gives a change to `universe_viewer::run`, if the viewer is still open.
    using change_runner = std::function<void(const std::function<void(viewer_state&)>&)>;
    /// Disposes of a window when it goes.
    struct owned_window {
        window_ref window;

        ~owned_window();
    };

    static change_runner runner_for(const office& host, std::weak_ptr<document> book,
                                    std::weak_ptr<universe_viewer> viewer, bool deliberate);
    void set_full_screen(bool on);
    void arrange(point room, const viewer_state& viewer);
    void add_buttons();
    void listen_to_side();
    void listen_to_mouse();
    void listen_to_keys();

    const office& host_;
    /// The first is for what the user asks for, and the second for mere moves of the pointer and the window.
    change_runner change_;
    change_runner follow_;
    // The parts are in this window, so it comes first and goes last.
    owned_window top_;
    sketch_window counters_;
    sketch_window side_;
    /// The API has no listener for the mouse wheel. But a spin field has one for its steps, and hears the
    /// wheel over its children. So the cells lie in one, which they hide.
    owned_window wheel_;
    pixel_surface cells_;
    button_bar bar_;
    std::vector<std::pair<const viewer_button*, control_ref>> buttons_;
    control_ref step_size_;
    viewer_mouse mouse_;
    held_key space_bar_;
    /// A check box and the wheel's field take the focus when they are used, and must give it back.
    bool focus_strayed_ = false;

    /// What was last set, so that it is not set again at each frame.
    bool full_screen_ = false;
    std::string title_;
    std::tuple<point, unsigned, bool> arranged_for_;
    std::vector<int> button_states_;
    big shown_step_size_ = 1;
    /// What it was before the user began to type.
    big untyped_step_size_ = 1;
    sal_Int32 pointer_shape_ = -1;
};

} // namespace calclife::calc
