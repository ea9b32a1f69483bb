#pragma once

// What a session needs from the office. Tests stand in for them.

#include "engine/error.hpp"
#include "formats/cell_value.hpp"
#include "session/record.hpp"
#include "session/slots.hpp"

#include <chrono>

namespace calclife {

/// A range of cells. Points are counted from its first cell.
class cell_source {
public:
    virtual ~cell_source() = default;

    /// Visits each cell that is not empty. Refuses a formula.
    virtual void read_cells(const std::function<void(point, const cell_value&)>& visit) = 0;
    virtual std::string cell_name(point at) = 0;
};

/// One sheet that holds a universe; its cells are those of the universe.
class sheet_port : public cell_source {
public:
    /// Where the universe is on the sheet. Refuses if it is gone or must not be written to.
    /// The answer holds until the office runs again; nothing is written without asking first.
    virtual rect range() = 0;
    /// True once after anyone else may have changed the universe's cells.
    virtual bool take_edited() = 0;
    virtual void write_cells(const grid& cells, const rect& part) = 0;

    /// Empty for a slot that this sheet does not have; writing to one does nothing.
    virtual cell_value read(slot which) = 0;
    virtual void write(slot which, const cell_value& value) = 0;

    struct table {
        value_rows rows;
        /// Names a cell, counted from the table's corner.
        std::function<std::string(point)> cell_name;
    };
    /// The named range of that name, if there is one.
    virtual std::optional<table> read_table(const std::string& name) = 0;
    /// Makes sure that each state of the rule has a colour.
    virtual void colour_states(const rule& law) = 0;

    /// Null if the document does not have it.
    virtual std::shared_ptr<const record> find_record(const std::string& key) = 0;
    /// Adds one step to the document's history. Undo and Redo both call `exchange`.
    virtual void add_undo(const message& title, std::function<void()> exchange) = 0;

    virtual language user_language() = 0;
    virtual std::string translate(const message& words) = 0;
    /// Tells the user something that no command is waiting to hear.
    virtual void report(const message& words) = 0;
};

/// How the sheet gets to the screen.
class screen_port {
public:
    virtual ~screen_port() = default;

    /// Every write lies between these two. `changed` covers the cells of the universe that were written.
    /// With `fleeting`, the next frame comes too soon for anyone to read the panel of this one.
    virtual void begin_writing() = 0;
    virtual void end_writing(const std::vector<rect>& changed, bool fleeting) = 0;
    /// While animating, the screen may put off repainting what lies outside the universe and its panel.
    virtual void set_animating(bool animating) = 0;

    /// Shows `cells` as a picture over the range. False, with no picture, if that cannot be done exactly.
    virtual bool show_picture(const grid& cells) = 0;
    virtual void hide_picture() = 0;
};

using seconds = std::chrono::duration<double>;

class scheduler_port {
public:
    virtual ~scheduler_port() = default;

    /// Asks for a call of `session::tick` after `delay`, or sooner. Any thread may ask.
    virtual void wake(seconds delay) = 0;
    /// The time since some fixed moment.
    virtual seconds now() = 0;
};

} // namespace calclife
