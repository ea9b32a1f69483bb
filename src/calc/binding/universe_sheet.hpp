#pragma once

#include "calc/binding/document_services.hpp"
#include "calc/office/listeners.hpp"
#include "calc/sheet/colours.hpp"
#include "calc/sheet/styles.hpp"
#include "calc/sheet/workbook_formulas.hpp"

#include <array>

namespace calclife::calc {

bool has_universe(const sheet_ref& sheet);
/// The line in a sheet's store cell, if it has one.
std::optional<store_reference> store_reference_on(const sheet_ref& sheet);

/// A session's sheet, reached through its sheet-scoped names, which are looked up anew for each action.
class universe_sheet : public cells_port, public panel_port {
public:
    explicit universe_sheet(document_services& book) : book_(book) {}
    ~universe_sheet() override;
    universe_sheet(const universe_sheet&) = delete;
    universe_sheet& operator=(const universe_sheet&) = delete;

    /// Forgets where the names pointed. `sheet` is null once the universe is gone.
    void point_at(const sheet_ref& sheet);
    const sheet_ref& sheet() const { return sheet_; }
    /// Null if the name has lost its cells.
    const range_ref& cells();
    /// Null if the sheet has no such slot.
    const cell_ref& cell(slot which);
    /// The cells of the panel that name the states and show their colours.
    std::vector<cell_ref> legend();
    /// The columns and rows that the panel spans.
    rect panel_area();
    /// The cells around those of the panel that were written since the last call.
    rect take_written_panel();
    /// True if the inputs, the counters and the store are all where their names say.
    bool panel_whole();
    std::vector<colour> palette(const rule_spec& rule) { return palette_of(book_.model(), cells(), rule); }
    /// The styles that give the states their colours.
    style_set styles();
    /// As `colour_states`, but from another set of styles.
    void colour_from(const rule_spec& rule, const style_set& within);

    rect range() override;
    bool take_edited() override;
    void read_cells(const std::function<void(point, const cell_value&)>& visit) override;
    std::string cell_name(point at) override;
    void write_cells(const grid& content, const rect& part) override;
    cell_value read(slot which) override;
    void write(slot which, const cell_value& value) override;
    bool is_free(slot which) override;
    void check_input(slot which) override;
    void show_random_seed(bool shown) override;
    std::optional<table> read_table(const std::string& name) override;
    void colour_states(const rule_spec& rule) override;
    formula_source& formulas() override;
    std::unique_ptr<cell_source> source_at(const place& variable) override;
    void write_numbers(const place& variable, const number_grid& numbers, const rect& part) override;
    void colour_numbers(const place& variable, const colour_scale& scale) override;
    /// The scale that the universe's own cells were last given, unless they have been given states since.
    const std::optional<colour_scale>& scale() const { return scale_; }

private:
    void resolve();
    void check_panel_unlocked();
    void keep_number_format(slot which, const cell_value& next);
    /// The swatches of the live states, in as few ranges as they allow.
    std::vector<range_ref> legend_ranges();
    void colour_state_0(const rule_spec& rule, const style_set& within);
    void name_states(const std::vector<cell_ref>& swatches);
    void write_formats(const std::vector<std::function<void()>>& writes);
    void watch(const range_ref& cells);

    document_services& book_;
    sheet_ref sheet_;
    bool resolved_ = false;
    bool checked_ = false;
    range_ref cells_;
    std::map<slot, cell_ref> slots_;
    /// An input or the store, whose name has lost its cell.
    std::optional<slot> lost_;

    /// The formats that counters had before they grew so long that they became text.
    std::map<slot, sal_Int32> number_formats_;
    rect written_panel_;
    std::optional<workbook_formulas> formulas_;
    std::optional<colour_scale> scale_;
    /// It has only the names of the states that the legend was last coloured for.
    rule_spec names_;
    range_ref watched_;
    /// The position of its sheet, and the number of sheets.
    std::pair<int, int> watched_place_;
    int seen_version_ = 0;
    rtl::Reference<modify_listener> watcher_;
    bool edited_ = true;
};

} // namespace calclife::calc
