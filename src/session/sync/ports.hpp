#pragma once

// What a session needs from the office, in small parts so that each class names only what it uses.
// Tests stand in for them.

#include "core/cell_value.hpp"
#include "core/error.hpp"
#include "core/language.hpp"
#include "formats/formula/formula_source.hpp"
#include "session/model/counter_log.hpp"
#include "session/storage/saved_universe.hpp"
#include "session/sync/slots.hpp"

#include <chrono>
#include <condition_variable>

namespace calclife {

/// A range of cells. Points are counted from its first cell.
class cell_source {
public:
    virtual ~cell_source() = default;

    /// Visits each cell that is not empty. Refuses a formula.
    virtual void read_cells(const std::function<void(point, const cell_value&)>& visit) = 0;
    virtual std::string cell_name(point at) = 0;
};

/// The range that holds a universe.
class cells_port : public cell_source {
public:
    /// Where the universe is on the sheet. Refuses if it is gone or must not be written to.
    /// The answer holds until the office runs again, and nothing is written without asking first.
    virtual rect range() = 0;
    /// Returns true once after anyone else may have changed the universe's cells.
    virtual bool take_edited() = 0;
    virtual void write_cells(const grid& cells, const rect& part) = 0;
    /// Makes sure that each state of the rule has a colour, in every cell.
    virtual void colour_states(const rule_spec& rule) = 0;

    // These are for a rule of formulas. `cells` are those of one of its variables.

    virtual std::unique_ptr<cell_source> source_at(const place& cells) = 0;
    virtual void write_numbers(const place& cells, const number_grid& numbers, const rect& part) = 0;
    virtual void colour_numbers(const place& cells, const colour_scale& scale) = 0;
};

/// The cells beside the universe: its inputs, its counters, and the tables that its rule may name.
class panel_port {
public:
    virtual ~panel_port() = default;

    /// A slot that this sheet does not have reads as empty, and writing to it does nothing.
    virtual cell_value read(slot which) = 0;
    virtual void write(slot which, const cell_value& value) = 0;
    /// Unlike `read`, this tells an empty cell from a formula whose result is empty.
    virtual bool is_free(slot which) = 0;
    /// Refuses an input cell that must not be written to, because it is locked or holds a formula.
    virtual void check_input(slot which) = 0;
    /// Shows or hides the line of the random seed. Its value stays.
    virtual void show_random_seed(bool shown) = 0;

    struct table {
        value_rows rows;
        /// Names a cell, counted from the table's corner.
        std::function<std::string(point)> cell_name;
    };
    /// The named range of that name, if there is one.
    virtual std::optional<table> read_table(const std::string& name) = 0;
    virtual formula_source& formulas() = 0;
};

/// The sheet that shows a history.
class counter_log_port {
public:
    virtual ~counter_log_port() = default;

    /// By this, `store_port::find_history` finds it again.
    virtual std::string name() const = 0;
    /// The rows that the sheet has. Refuses if they are no longer a history.
    virtual counter_log::table read() = 0;
    /// There is at least one row. A refusal ends the recording.
    virtual void write(const counter_log::table& rows) = 0;
    virtual bool in_sight() = 0;
};

/// The places where what was saved with a sheet may be.
class store_port {
public:
    virtual ~store_port() = default;

    /// The universe of this document that the sheet has just been copied from.
    virtual std::optional<saved_universe> find_original(const store_reference& line) = 0;
    /// What the sheet itself carries, as `pack` gives it. Pasting may have left more than one text.
    virtual std::vector<std::string> packed_on_sheet() = 0;
    /// Looks where format 1 kept it, and then in the other open documents. Refuses one that is damaged or of
    /// a newer format.
    virtual std::optional<saved_universe> find_elsewhere(const std::string& key) = 0;
    /// The first that `fits`, among those of format 1. It passes over those that cannot be read.
    virtual std::optional<saved_universe> search_format_1(const std::function<bool(const ledger&)>& fits) = 0;
    /// Null unless the document has a history of that name which belongs to this sheet.
    virtual std::unique_ptr<counter_log_port> find_history(const std::string& name) = 0;
};

enum class undo_direction { undo, redo };

class undo_port {
public:
    virtual ~undo_port() = default;

    /// Adds one step to the document's Undo list. The list moves on even if `perform` refuses.
    virtual void add_undo(const message& title, std::function<void(undo_direction)> perform) = 0;
};

class message_port {
public:
    virtual ~message_port() = default;

    virtual language_pack user_language() = 0;
    /// Tells the user of a failure that no command is waiting to hear about.
    virtual void report(const error& failure) = 0;
};

/// How the sheet gets to the screen.
class screen_port {
public:
    virtual ~screen_port() = default;

    /// Every write lies between these two. `changed` covers the cells of the universe that were written.
    /// With `fleeting`, the next frame comes too soon for anyone to read the panel of this one.
    virtual void begin_writing() = 0;
    virtual void end_writing(const std::vector<rect>& changed, bool fleeting) noexcept = 0;
    /// While animating, the screen may put off repainting what lies outside the universe and its panel.
    virtual void set_animating(bool animating) = 0;

    /// Shows `cells` as a picture over the range. Returns false, and shows none, if it could not be exact.
    virtual bool show_picture(const grid& cells) = 0;
    virtual void hide_picture() = 0;
};

using seconds = std::chrono::duration<double>;

/// The only source of time for a session and its runner. Any thread may use it.
class scheduler_port {
public:
    virtual ~scheduler_port() = default;

    /// Asks for a call of `universe_session::tick` after `delay`, or sooner.
    virtual void wake(seconds delay) = 0;
    /// The time since some fixed moment.
    virtual seconds now() = 0;
    /// Waits until `delay` has passed or `signal` is notified. It may return sooner.
    virtual void sleep(seconds delay, std::condition_variable& signal,
                       std::unique_lock<std::mutex>& lock) = 0;
};

/// All the ports of one session. They must outlive it.
struct session_ports {
    cells_port& cells;
    panel_port& panel;
    store_port& store;
    undo_port& undo;
    message_port& messages;
    screen_port& screen;
    scheduler_port& scheduler;
};

} // namespace calclife
