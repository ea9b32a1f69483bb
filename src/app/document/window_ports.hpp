#pragma once

// What the application needs from a window, and from the office as a whole. Tests stand in for them.

#include "app/document/sheet_universe.hpp"
#include "drawing/pixel_buffer.hpp"
#include "drawing/sketch.hpp"
#include "formats/workbook/named_cells.hpp"

namespace calclife::app {

class document;

/// A line of a dialog.
struct form_field {
    /// A `list` is a choice among `choices`. `text` is typed, and has them as suggestions.
    enum class kind { note, text, list };
    kind what = kind::text;
    message label;
    std::string text;
    std::vector<std::string> choices;
    int chosen = 0;
    /// The height of a note.
    int lines = 1;
    /// Gives the texts that the fields after it take when one of its `choices` is chosen. Notes are passed
    /// over, and a list takes the number of a line.
    std::function<std::vector<std::string>(int line)> fills;
    /// With 0 it has a line to itself, after its label. Otherwise it is a cell of a table, and takes that
    /// many twelfths of a line.
    int twelfths = 0;
    /// The positions of earlier fields whose texts are the last lines of this list, as they are typed.
    std::vector<std::size_t> lines_from;
};

struct file_kind {
    message label;
    /// Such as `*.rle;*.cells`. The first gives its extension to a saved file that has none.
    std::string patterns;
};

/// One window on a document, and the dialogs over it. A dialog gives nothing if the user cancels it.
class window_port {
public:
    virtual ~window_port() = default;

    /// The sheet is the active one. The area is empty unless one range is selected.
    virtual place selection() = 0;
    virtual void select(const place& cells) = 0;
    /// Shows the cell's sheet, and puts the cursor there with nothing selected.
    virtual void go_to(const place& one) = 0;
    virtual bool in_sight(point at) = 0;
    /// Zooms out until that cell's column is in sight too. Returns false, and changes nothing, if the text
    /// would become too small.
    virtual bool zoom_to_show(point at) = 0;
    /// Gives the keyboard back to the cells.
    virtual void focus_grid() = 0;
    /// The size of the grid in pixels, if it is on a screen.
    virtual std::optional<point> room() = 0;

    /// OK writes the answers into `fields` and calls `check`, which keeps the dialog open by refusing.
    virtual bool ask(const message& title, std::vector<form_field>& fields,
                     const std::function<void()>& check) = 0;
    /// With `saving_as`, which may be empty, it is a file to write, and that name is proposed.
    virtual std::optional<std::filesystem::path> choose_file(const message& title,
                                                             const std::vector<file_kind>& kinds,
                                                             const std::optional<std::string>& saving_as) = 0;
    virtual std::optional<std::filesystem::path> choose_folder(const message& title) = 0;
    virtual std::optional<colour> choose_colour(colour current) = 0;
    /// The name of a pattern of the library.
    virtual std::optional<std::string> choose_from_library() = 0;
    /// Returns true if the user wants the text copied.
    virtual bool show_text(const message& title, const std::string& text, const message& note) = 0;
    /// Shows a bar with Cancel, and calls `advance` at intervals. That returns the steps that are done, or
    /// nothing at the end. Returns false if the user cancels.
    virtual bool show_progress(const message& title, int steps, seconds interval,
                               const std::function<std::optional<int>()>& advance) = 0;
    /// Opens the document's viewer on a universe whose settings are understood, or brings it to the front.
    virtual void open_viewer(const std::shared_ptr<sheet_universe>& shown) = 0;
};

/// These are kept in the user's profile.
enum class preference { live_picture, limit_flashing };

class desktop_port {
public:
    virtual ~desktop_port() = default;

    virtual language_pack language() const = 0;
    virtual bool has_display() const = 0;
    /// The office's name and version.
    virtual std::string product() const = 0;
    /// Runs `task` and returns what went wrong. Unlike `refusal_in` it takes the office's own exceptions too.
    virtual std::optional<error> failure_in(const std::function<void()>& task) const = 0;
    /// The same for work that has nobody to answer to, whose failure goes to the log.
    virtual void log_failure_in(const std::function<void()>& task) const = 0;

    /// Refuses a clipboard that holds no text.
    virtual std::string clipboard() = 0;
    virtual void copy(const std::string& text) = 0;
    /// The file that a `file:` URL or a plain path names. Refuses any other URL.
    virtual std::filesystem::path path_of(const std::string& url) const = 0;
    /// A file of the extension's package.
    virtual std::filesystem::path own_file(const std::string& name) const = 0;
    virtual std::string as_png(const pixel_buffer& picture) = 0;
    /// These two give it a size on paper, at that many pixels a centimetre.
    virtual std::string as_png(const sketch& drawn, int resolution) = 0;
    virtual void copy(const sketch& drawn, int resolution) = 0;
    /// Reads an .ods or .xlsx file that may come from anyone, without opening it.
    virtual std::unique_ptr<named_cells> read_workbook(const std::filesystem::path& file) = 0;
    virtual void show_web_page(const std::filesystem::path& file) = 0;

    /// Opens a new workbook, and has `add_sheets` act on it. It then has only those sheets, and nothing to
    /// undo or to save.
    virtual void new_workbook(const std::function<void(document&)>& add_sheets) = 0;
    /// Makes a workbook of protected sheets that needs no extension, with the cursor on the first. It goes
    /// into a new window or, if there is one, into a `file` that must not exist yet.
    virtual void hand_out(const std::vector<page>& sheets, point cursor,
                          const std::optional<std::filesystem::path>& file) = 0;

    virtual bool prefers(preference which) const = 0;
    virtual void set_preference(preference which, bool on) = 0;
};

} // namespace calclife::app
