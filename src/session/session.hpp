#pragma once

#include "session/run/run_controller.hpp"
#include "session/sync/edges_cell.hpp"
#include "session/sync/frame_presenter.hpp"
#include "session/sync/sheet_reader.hpp"

namespace calclife {

/// A command that edits a universe, and is one Undo step.
struct universe_change {
    message title;
    /// It edits a copy of the state, and may refuse. It can be called twice, so it must change nothing else.
    std::function<void(universe_state&, const universe_setup&)> edit;
    /// New values for input cells.
    panel_entries inputs;
    /// Without this the command also works while the input cells are wrong. `edit` then gets the last setup
    /// that was right, whose rule may be null.
    bool needs_settings = false;
};

/// One universe in one sheet. The toolbar, the mouse and scripts all act through it, one at a time.
///
/// The sheet is the truth: each call first looks at it, and takes in what others have changed. Then it
/// validates, and only then does it act. So a call that throws `error` has changed nothing but the status,
/// and a run goes on unless the sheet itself is what is wrong.
class universe_session : public std::enable_shared_from_this<universe_session> {
public:
    universe_session(const session_ports& ports, std::string identity);

    // Opening and saving. These are in session_storage.cpp. The workbook calls `open` when it finds the
    // universe.

    /// Reads what was saved with the sheet. It writes nothing.
    void open();
    /// What belongs with the cells as they stand, even in the middle of a write. It is empty for a universe
    /// of which too little is known to replace what its sheet came with.
    std::optional<saved_universe> to_save();
    /// The line for the store cell that goes with it.
    store_reference store_line() const { return writer_.reference(reader_.range()); }
    /// Takes over the rule files and the inputs of a universe that this one replaces, and perhaps its panel.
    void inherit(const universe_session& replaced, bool same_panel);

    // Keeping in step with the sheet. These are in session.cpp. The workbook calls `tick` whenever the
    // document changes or a tick has been asked for. Commands begin with `check`.

    /// Learns the settings, so that `setup` can tell them. It writes nothing.
    void peek();
    /// Looks at the sheet, and refuses if anything there is wrong.
    void check();
    /// Takes in changes to the sheet, shows the latest frame, and carries on long writes. It never refuses.
    void tick();
    /// Ends a run if the sheet has been changed in a way that ends it.
    void notice_edits();
    /// Returns once the cells and the counters are of one generation. `at_rest` is as in `status_of`.
    void write_out(bool at_rest = false);
    /// Looks at the sheet, and answers as `sheet_reader::setup_with` does.
    universe_setup setup_with(const std::optional<std::string>& rule_text,
                              const std::optional<bounded_grid>& bounds, const rule_sources& sources,
                              std::shared_ptr<const rule_files>& rules);

    // Commands. These are in session_commands.cpp, and the folder `commands` builds others from them.

    void start();
    /// In a large range, the cells follow over the next ticks.
    void stop(stop_reason why);
    /// The same, but all the writing is left to the next ticks. It is for a universe that is out of sight,
    /// and not for `lost_sheet`.
    void halt(stop_reason why);
    /// These three begin a jump, which a later tick ends.
    std::shared_ptr<job> step(big generations);
    std::shared_ptr<job> back(big generations);
    std::shared_ptr<job> go_to(big generation);
    /// After this the universe is stopped.
    void apply(const universe_change& change);
    /// Begins a stroke, and returns the state that the rest of it draws: 0 if the cell was in `draw_state`
    /// already. Points are counted from the range's first cell, and on the plane they may lie outside it.
    /// Among real numbers, any state but 0 stands for the brush, which paints that variable.
    state toggle(point at, state draw_state, std::size_t variable = 0);
    void draw(std::span<const point> cells, state draw_state, std::size_t variable = 0);
    /// Shows another part of the plane, during a run too.
    void move_window(point corner);
    /// Starts a history or, with no `target`, ends it.
    void record_history(std::unique_ptr<counter_log_port> target);
    run_options& options() { return run_.options; }
    void set_step_size(big generations);
    void stop_when_settled(bool on, double tolerance);
    void limit_flashing(bool on);

    // What is known as of the last look at the sheet.

    bool running() const { return !run_.is_idle(); }
    bool recording() const { return history_.log() != nullptr; }
    /// Why it cannot run.
    const std::optional<message>& problem() const { return problem_; }
    /// What the panel's status says, or is about to. `at_rest` is as in `status_of`.
    message status(bool at_rest = false) const;
    double speed() const { return reader_.speed(); }
    /// The part of the plane where cells can be.
    rect space() const { return now().space(setup_in_range()); }
    const snapshot& now() const { return state_.now(); }
    /// What Reset goes back to, unless that has been lost.
    const std::optional<snapshot>& seed() const { return state_.kept.seed; }
    const checkpoints& past() const { return state_.past; }
    const std::shared_ptr<const rule_files>& rules() const { return state_.kept.rules; }
    /// Its rule is null until the input cells have been understood once.
    const universe_setup& setup() const { return reader_.setup(); }
    /// As in `sheet_reader`.
    const std::vector<colour_scale>& scales() const { return reader_.scales(); }
    /// The number that a click paints in a variable.
    double brush(std::size_t variable) const {
        return run_.options.brush.value_or(scales().at(variable).high);
    }
    /// Where the rule's formulas are, if it has any. The cells that they read as parameters.
    const std::optional<formula_layout>& layout() {
        return reader_.settings().layout(ports_.panel, text_of(ports_.panel.read(slot::rule)));
    }
    std::vector<place> parameters() { return reader_.settings().parameters(); }
    value_kinds kinds_held() const { return state_.kinds_held(); }
    /// As in `settings_reader`.
    const std::optional<rule_inputs>& last_table() { return reader_.settings().last_table; }
    /// True for a universe that was saved by a later version. It must be left untouched.
    bool too_new() const { return too_new_; }
    /// What has been written to the sheet, and is to be saved with it.
    const sheet_writer& sheet() const { return writer_; }
    language_pack user_language() const { return ports_.messages.user_language(); }

private:
    /// The state and the input cells on the other side of an Undo step.
    struct undo_step {
        universe_state other;
        panel_entries inputs;
        undo_direction last = undo_direction::redo;
    };

    void resume(const saved_universe& saved);
    std::shared_ptr<const rule_files> rule_files_in_use();

    void look_at_cells(bool thorough);
    void take_cells(reading found);
    void take_numbers(reading found);
    void paint(std::span<const point> cells, bool erasing, std::size_t variable);
    void look_at_settings();
    /// Stops, and puts the refusal in the status. Returns false if the sheet cannot be written to.
    bool show_problem(const error& refusal);
    void present(std::optional<seconds> budget);
    panel_values panel(bool at_rest = false) const;
    /// The last rule and edges that were understood, with the size that the range has now.
    universe_setup setup_in_range() const;

    void begin_run();
    /// A command calls this once it can no longer refuse.
    void take_over(stop_reason why);
    std::shared_ptr<job> jump_to(big goal);
    void add_undo(const message& title, universe_state before, panel_entries inputs = {});
    /// Keeps the checkpoints of all the Undo steps under the same cap as those of the present.
    void cap_checkpoints();
    void undo_or_redo(undo_step& step, undo_direction direction);
    /// Those of `inputs` that differ from their cells. Refuses if such a cell must not be written to.
    panel_entries changed_inputs(panel_entries inputs) const;
    /// Writes input cells, and returns what they held.
    panel_entries exchange_inputs(const panel_entries& inputs);
    void show_new_state();

    session_ports ports_;
    universe_state state_;
    sheet_reader reader_;
    sheet_writer writer_;
    edges_cell edges_;
    frame_presenter presenter_;
    counter_log_writer history_;
    run_controller run_;
    /// The latest comes last. The document's Undo list owns them.
    std::vector<std::weak_ptr<undo_step>> undo_steps_;
    /// The size of the present's checkpoints when they were last capped.
    std::size_t capped_at_ = 0;
    bool opened_ = false;
    bool too_new_ = false;
    /// As in `saved_universe`, until the cells have been read.
    bool half_written_ = false;
    std::optional<message> problem_;
};

} // namespace calclife
