#pragma once

#include "formats/edges_text.hpp"
#include "session/presenter.hpp"
#include "session/rate_meter.hpp"
#include "session/recorder.hpp"
#include "session/runner.hpp"
#include "session/settings.hpp"
#include "session/timeline.hpp"

namespace calclife {

/// One universe in one sheet. The toolbar, the mouse and scripts all act through it, one at a time.
///
/// The sheet is the truth: each call first looks at it, and takes in what others have changed. A call
/// that throws `error` has changed nothing but the status. The ports outlive the session.
class session : public std::enable_shared_from_this<session> {
public:
    /// What a command may change, and Undo brings back.
    struct content {
        record kept;
        timeline past;
        /// The cells have been edited since the last checkpoint.
        bool edited = false;
        /// What the file format has lost of this ledger.
        message loss;
        /// Input cells to write.
        std::vector<std::pair<slot, cell_value>> inputs;

        /// Makes `cells` the seed of a new ledger.
        void restart(const cell_tree& cells, big generation = 0);
    };

    /// A jump under way. Wait for `computed` without holding up the office, then `tick` until `over`.
    struct job {
        std::shared_future<void> computed;
        bool over = false;
        bool completed = false;
        std::optional<error> failure;
        /// The caller will take the result, and tell the user of a failure.
        bool awaited = false;
        /// Until when ticks leave the finished result to the caller.
        std::optional<seconds> kept_until;
    };

    session(sheet_port& sheet, screen_port& screen, scheduler_port& scheduler, std::string identity);

    /// Reads what was saved with the sheet. It writes nothing.
    void open();
    /// Takes in changes to the sheet, shows the latest frame, and carries on long writes. Never refuses.
    void tick();

    void start();
    /// Ends a run or a jump where it has got to. On a large board the cells follow over the next ticks.
    void stop();
    /// The same for a person, who first gets to see that it has stopped.
    void stop_in_sight();
    /// Ends a run with no further write, because the sheet is gone.
    void abandon();
    /// Returns with cells and counters of one generation. `resting` writes the status of a stopped run.
    void write_out(bool resting = false);
    bool running() const { return runner_ != nullptr; }

    std::shared_ptr<job> step(big generations);
    std::shared_ptr<job> back(big generations);
    std::shared_ptr<job> go_to(big generation);

    /// One undoable command, after which the universe is stopped. With `settings_needed` false it also
    /// runs while the input cells are wrong, and gets the last world that was right, if any.
    void change(const message& title, const std::function<void(content&, const world&)>& edit,
                bool settings_needed = true);
    /// Begins a stroke by toggling a cell, and returns the state that the rest of the stroke draws.
    state toggle(point at, state ink);
    void draw(std::span<const point> cells, state ink);

    /// Refuses unless the range is a window, on the plane or on a tube.
    void require_plane();
    /// Shows another part of the plane, during a run too.
    void move_window(point corner);
    void set_following(bool on);
    bool following() const { return following_; }

    /// Whether a run ends at the generation where its verdict comes true.
    bool stop_when_settled = false;

    /// Starts a history or, with no `target`, ends it.
    void record_history(std::unique_ptr<history_port> target);
    bool recording() const { return recorder_.log() != nullptr; }

    /// Looks at the sheet, and refuses if anything there is wrong.
    void check();
    /// The world that another rule or other edges would make; what is not given stays. Refuses what could
    /// not run. Rule files found on the way are added to `rules`.
    world world_with(const std::optional<std::string>& rule_text, const std::optional<bounded_grid>& bounds,
                     const rule_sources& sources, std::shared_ptr<const rule_files>& rules);
    /// Ends a run if the sheet has been changed in a way that ends it.
    void notice_edits();
    /// Why it cannot run, as of the last look at the sheet.
    const std::optional<message>& problem() const { return problem_; }
    const moment& now() const { return state_.kept.now; }
    /// Its rule is null until the input cells have been understood once.
    const world& where() const { return world_; }
    const std::shared_ptr<const rule_files>& rules() const { return state_.kept.rules; }
    void inherit_rules(std::shared_ptr<const rule_files> files) { state_.kept.rules = std::move(files); }
    /// The record that the sheet's receipt names.
    const record& saved() const { return presenter_.written(); }
    language user_language() const { return sheet_.user_language(); }
    /// False until it has first been used.
    bool active() const { return !presenter_.held().cells().empty(); }
    /// Learns the settings, so that `where` can tell them, and writes nothing.
    void peek();
    /// True for a universe saved by a later version, which is left untouched.
    bool too_new() const { return too_new_; }
    const std::string& identity() const { return identity_; }

private:
    // session.cpp: keeping in step with the sheet.
    void read_sheet(bool thorough);
    void absorb(reading found);
    void read_settings();
    void set_now(moment when, bool edited);
    void present(std::optional<seconds> budget);
    panel_values panel(bool resting = false) const;
    message status(bool resting) const;
    /// Stops, and puts the refusal in the status. False if the sheet cannot be written to.
    bool refuse(const error& refusal);

    // session_editing.cpp: what Undo takes back.
    void remember(const message& title, content before);
    void exchange(content& other);
    /// Returns what it replaced.
    content put(content next);
    void pause();

    // session_running.cpp: the runner's life.
    void launch(std::optional<big> goal);
    void run_from(const moment& start, const world& where, std::optional<big> goal);
    void recall_seed(seconds patience);
    std::optional<verdict> verdict_now() const;
    void stop_if_settled();
    bool leaves_result_to_caller();
    void take_news(runner::news news);
    void halt();
    void end_run();
    void roll_back();
    bool worth_a_checkpoint() const;
    /// The last rule and edges that were understood, with the size that the range has now.
    world world_now() const { return {world_.law, world_.border, range_.width, range_.height}; }
    void follow(moment& when) const;

    sheet_port& sheet_;
    screen_port& screen_;
    scheduler_port& scheduler_;
    std::string identity_;
    presenter presenter_;
    recorder recorder_;
    settings_reader settings_;

    bool opened_ = false;
    bool too_new_ = false;
    /// The cells have to be read before anything is written.
    bool unread_ = true;
    /// The sheet may lack the colours of the rule.
    bool uncoloured_ = true;
    rect range_;
    world world_;
    double speed_ = 0;
    content state_;
    std::optional<message> problem_;
    message note_;
    bool following_ = false;

    std::shared_ptr<job> job_;
    std::shared_ptr<watch> lookout_;
    /// Where a jump back leaves the window, if not where it is.
    std::optional<point> corner_after_;
    /// The clicks made since the cells were given the record of key `clicked_on_`.
    std::vector<cell> clicks_;
    std::string clicked_on_;
    big started_at_ = 0;
    big goal_ = 0;
    std::optional<big> reached_;
    bool frame_waiting_ = false;
    seconds checkpoint_at_{};
    seconds write_cells_from_{};
    rate_meter meter_;
    std::unique_ptr<runner> runner_;
};

} // namespace calclife
