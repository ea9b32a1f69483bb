#pragma once

#include "session/cell_reader.hpp"
#include "session/panel.hpp"

namespace calclife {

/// Brings moments to the sheet: as cell values while Calc can keep up, and otherwise as a picture under
/// which the cells follow when there is time. The caller has just checked the range and looked for edits.
class presenter {
public:
    presenter(sheet_port& sheet, screen_port& screen, scheduler_port& clock);

    /// What the cells hold now.
    const grid& held() const { return held_; }
    /// What they hold or, during a long write, are about to.
    const record& written() const { return written_; }
    bool writing() const { return !strips_.empty(); }
    bool picture_shown() const { return picture_; }

    /// Takes note of cells that someone else wrote.
    void found(reading cells);
    /// Takes note of the record that a saved sheet came with.
    void resume(record saved) { written_ = std::move(saved); }

    /// Starts writing `target` to the cells; `go_on` does the work.
    void aim(record target);
    /// Writes for about `budget`, or to the end, and then the panel. Asks for a tick if there is more.
    /// `fleeting` is as in `screen_port::end_writing`.
    void go_on(std::optional<seconds> budget, const panel_values& values, bool fleeting = false);
    void write_panel(const panel_values& values) { write(seconds::zero(), values, false); }
    void write_inputs(const std::vector<std::pair<slot, cell_value>>& inputs);
    /// Shows one frame of a run whose frames are `interval` apart.
    void animate(const record& frame, seconds interval, const panel_values& values);
    /// Keeps a picture that is already shown in step with the view.
    void refresh_picture(const moment& when);
    void drop_picture();

private:
    /// What writing and painting one cell has cost lately.
    struct price {
        seconds per_cell;

        void learn(std::int64_t cells, seconds took);
    };

    void write(std::optional<seconds> budget, panel_values values, bool fleeting);

    sheet_port& sheet_;
    screen_port& screen_;
    scheduler_port& clock_;
    grid held_;
    rect untidy_;
    record written_;
    grid target_;
    std::vector<rect> strips_;

    bool picture_ = false;
    grid last_frame_;
    price in_view_;
    price under_picture_;
    seconds cells_written_at_{};
    seconds panel_written_at_{};
};

} // namespace calclife
