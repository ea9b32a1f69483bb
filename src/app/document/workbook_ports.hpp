#pragma once

// What the application needs from one workbook. Tests stand in for it.

#include "app/document/sheet_universe.hpp"
#include "app/sheets/universe_page.hpp"

#include <filesystem>

namespace calclife::app {

/// The scope of a name that belongs to no sheet.
constexpr int whole_document = -1;

/// The cells, names and sheets of a workbook. Calc records each write for Undo.
class sheets_port {
public:
    virtual ~sheets_port() = default;

    /// `scope` is a sheet or `whole_document`. A name whose cells were deleted still exists, but has no
    /// place.
    virtual bool has_name(const std::string& name, int scope) = 0;
    virtual place find(const std::string& name, int scope) = 0;
    virtual std::vector<std::string> names(int scope) = 0;
    /// The cells at an address, which is on that sheet unless it names another. It is no place if it is not
    /// an address.
    virtual place at_address(const std::string& address, int sheet) = 0;
    virtual std::string sheet_name(int sheet) = 0;
    virtual bool is_hidden(int sheet) = 0;
    virtual value_rows read(const place& cells) = 0;
    virtual bool has_formulas(const place& cells) = 0;
    /// The cells that the formulas there read, directly or not.
    virtual std::vector<place> precedents(const place& cells) = 0;
    /// The area of the cell, or of the merged cell that covers it.
    virtual rect merged_area(const place& one) = 0;
    /// The workbook as the formulas of a universe on that sheet see it.
    virtual std::unique_ptr<formula_source> formulas_from(int sheet) = 0;
    virtual line_writer::row_finder rows_of(int sheet) = 0;
    /// The nearest place beside a universe where a block is seen and changes no result. Refuses if there is
    /// none.
    virtual point free_place(const place& beside, const block_size& size) = 0;

    /// Refuses cells that must not be written to.
    virtual void check_writable(const place& cells) = 0;
    /// Makes the Undo steps of `writes` one. If it throws, they are taken back.
    virtual void as_one_step(const message& title, const std::function<void()>& writes) = 0;
    /// These two add a sheet at the end, and return its position.
    virtual int add_sheet(const page& content) = 0;
    virtual int copy_sheet(int sheet) = 0;
    virtual void write(int sheet, const page& content) = 0;
    /// `trials` is given a function that puts a number in the cell and has Calc follow it. The cell is as it
    /// was afterwards, and Undo knows nothing of it.
    virtual void try_values(const place& one,
                            const std::function<void(const std::function<void(double)>&)>& trials) = 0;
    /// Writes a cell and has Calc follow it, with no Undo step.
    virtual void write_unrecorded(const place& one, const cell_value& value) = 0;

    /// Brings a sheet to the front of the current window, if there is one.
    virtual void show(int sheet) = 0;
    /// Keeps the first rows of the sheet that is shown in sight while the others scroll.
    virtual void freeze_rows(std::int64_t count) = 0;
    virtual void undo(undo_direction direction) = 0;
    /// Has Calc save the workbook, as its own command would.
    virtual void save() = 0;
    /// Empty unless the workbook is in a local file.
    virtual std::filesystem::path file() = 0;
};

/// The edits that make and mend universes. Each is one Undo step, and is made within `document::act`.
class editor_port {
public:
    virtual ~editor_port() = default;

    /// Adds a sheet with an empty universe, and shows it. `then` may fill it, within the same Undo step.
    virtual std::shared_ptr<sheet_universe>
    new_universe(const universe_plan& plan, const std::function<void(sheet_universe&)>& then) = 0;
    /// Makes a range the universe of its sheet, in place of any other, and starts a new ledger. If `formulas`
    /// is the name of a next grid, that is its rule, and the cells are taken as the numbers that they hold.
    virtual std::shared_ptr<sheet_universe> use_range(const place& cells, const std::string& formulas) = 0;
    /// Gives a universe a new panel, for one that has lost cells. The ledger is kept.
    virtual void repair_panel(sheet_universe& target) = 0;
    /// Replaces formulas by their results.
    virtual void convert_to_values(const place& cells) = 0;
    /// The same in a universe, where it also empties the cells that hold no state. Returns where those were.
    virtual std::vector<point> mend_cells(sheet_universe& target) = 0;
    /// As the session's `clear`, but stray text goes too. A formula is refused.
    virtual void clear(sheet_universe& target, const std::optional<rect>& part) = 0;
    /// Writes an input cell as the user would.
    virtual void write_input(sheet_universe& target, slot which, const cell_value& value) = 0;
    /// Refuses while no colour can be changed.
    virtual void check_colours_editable() = 0;
    virtual void recolour(sheet_universe& target, state value, colour fill) = 0;
    /// The table of a history, by its name in the document.
    virtual std::unique_ptr<counter_log_port> history(const std::string& name) = 0;
};

/// The cells that a name means on a sheet, whose own names hide the document's.
place find_from(sheets_port& sheets, const std::string& name, int sheet);
/// `stem`, or `stem2` and so on if that already means something on the sheet.
std::string unused_name(sheets_port& sheets, const std::string& stem, int sheet);
/// Gives settings to one area.
void write_to(sheets_port& sheets, const place& cells, std::initializer_list<give::setting> given);

} // namespace calclife::app
