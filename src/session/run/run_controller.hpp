#pragma once

#include "session/model/replay.hpp"
#include "session/run/rate_meter.hpp"
#include "session/run/runner.hpp"
#include "session/sync/counter_log_writer.hpp"
#include "session/sync/sheet_writer.hpp"

namespace calclife {

/// Why a run or a jump ends, which decides the generation that it ends on.
enum class stop_reason {
    /// A script asks, or the input cells have changed. It ends where it has got to.
    request,
    /// A person asks. A run ends on the frame in sight, so that the screen stands still at once. It does
    /// not go back past a click, or past rows of a history.
    user,
    /// A command has been checked against the generation in sight, so it ends there. A jump is given up.
    command,
    /// Someone has edited the cells, so it goes back to the generation that they hold. Clicks are kept.
    edited_cells,
    /// The sheet is gone or cannot be written to. It goes back likewise.
    lost_sheet,
};

/// A jump, as its caller sees it. Wait for `computed` without holding up the office, then tick until `over`.
struct job {
    std::shared_future<void> computed;
    bool over = false;
    bool completed = false;
    std::optional<error> failure;
    /// Set this to say that the caller will take the result, and tell the user of a failure.
    bool awaited = false;
};

/// What the user has switched on for the runs of one universe.
struct run_options {
    /// Whether the window on the plane moves with the pattern.
    bool follow = false;
    /// Whether a run ends at the generation where its verdict comes true.
    bool stop_when_settled = false;
    /// Real numbers have settled when a generation changes none by more than this.
    double tolerance = 0;
    /// The variable that the viewer shows.
    std::size_t variable = 0;
    /// The number that a click paints among real numbers. Without one, it is the top of the colour scale.
    std::optional<double> brush;
    /// The generations in a frame of a run, and in a Step. Change it with `universe_session::set_step_size`.
    big step_size = 1;
    /// Whether a viewer shows each frame, so that the sheet may leave some out.
    bool in_viewer = false;
    /// Whether the cells that are about to change are marked.
    bool preview = false;
    /// As in `tempo`. Change it with `universe_session::limit_flashing`.
    bool limits_flashing = false;
};

/// Starts and ends a universe's runner, and enters what it computes in the universe's state.
class run_controller {
public:
    run_controller(universe_state& current, const sheet_writer& sheet, const counter_log_writer& history,
                   scheduler_port& scheduler, message_port& messages)
        : state_(current), sheet_(sheet), history_(history), scheduler_(scheduler), messages_(messages) {}

    run_options options;

    bool is_idle() const { return std::holds_alternative<idle>(activity_); }
    bool is_running() const { return std::holds_alternative<running>(activity_); }
    bool is_jumping() const { return std::holds_alternative<jumping>(activity_); }

    // These three begin while it is idle.
    void run(const universe_setup& setup, double speed);
    std::shared_ptr<job> jump(const universe_setup& setup, big goal);
    /// Changes nothing until it arrives, and calls `before_arrival` just before it does.
    std::shared_ptr<job> go_back(const universe_setup& setup, replay plan,
                                 std::function<void()> before_arrival);

    void stop(stop_reason why);
    /// Takes in what the runner has computed since the last call.
    void collect();
    /// Ends a run whose verdict has come true, if the options ask for that.
    void stop_if_settled();
    /// True for a short while after a jump that a script awaits has been computed. A tick must leave the
    /// result alone then, or Calc would paint it before the script could go on.
    bool leaves_result_to_caller();

    // These are for a run.
    void set_speed(double speed);
    void edit(const std::vector<cell>& cells);
    /// Returns true once for each new frame.
    bool take_frame();
    void show_frame_again();
    std::optional<double> rate() const;

    /// How far a jump has come and where it is going, once it has lasted long enough to tell.
    std::optional<std::pair<big, big>> progress() const;
    /// The verdict on the present generation under that setup, if it is known.
    std::optional<verdict> verdict_now(const universe_setup& setup) const;
    /// What the status should add about the last run, such as why it failed.
    message note;

private:
    struct idle {};
    struct running {
        std::unique_ptr<runner> thread;
        big started_at = 0;
        seconds checkpoint_at{};
        rate_meter meter;
        bool frame_waiting = false;
        /// The clicks made since the cells were given the state whose key is `clicked_on`.
        std::vector<cell> clicks;
        std::string clicked_on;
    };
    struct jumping {
        std::unique_ptr<runner> thread;
        std::shared_ptr<job> handle;
        big last_stop = 0;
        /// These two are for a jump to an earlier generation.
        std::optional<replay> back;
        std::function<void()> before_arrival;
        std::optional<big> reached;
        std::optional<seconds> left_to_caller_until;
    };

    runner* thread() const;
    tempo tempo_at(double speed) const;
    /// Makes the present a checkpoint, and returns the plan of a runner that goes on from it.
    runner::plan prepare(const universe_setup& setup);
    std::shared_ptr<job> begin_jump(runner::plan plan, jumping details);
    void take(runner::update update);
    void take_frame_of_run(running& run, const runner::update& update);
    void arrive_back(const jumping& jump, const runner::update& update);
    void move_to(snapshot reached, point corner);
    void become_idle();

    universe_state& state_;
    const sheet_writer& sheet_;
    const counter_log_writer& history_;
    scheduler_port& scheduler_;
    message_port& messages_;
    /// The setup that the sheet had when the run or the jump began.
    universe_setup setup_;
    std::shared_ptr<background_verdict> verdict_;
    std::variant<idle, running, jumping> activity_;
};

} // namespace calclife
