#pragma once

#include "calc/document/workbook.hpp"
#include "calc/layout/free_place.hpp"
#include "calc/layout/layout.hpp"
#include "calc/sheet/undo.hpp"
#include "calc/sheet/workbook_formulas.hpp"

namespace calclife::calc {

/// The cells, names and sheets of a workbook, as the application sees them.
class calc_sheets : public sheets_port {
public:
    explicit calc_sheets(workbook& book) : book_(book) {}

    bool has_name(const std::string& name, int scope) override {
        return names_in(scope)->hasByName(to_uno(name)) != 0;
    }
    place find(const std::string& name, int scope) override {
        return place_in_document(named_range(names_in(scope), name));
    }
    std::vector<std::string> names(int scope) override;
    place at_address(const std::string& address, int sheet) override;
    std::string sheet_name(int sheet) override { return calc::sheet_name(at(sheet)); }
    bool is_hidden(int sheet) override { return !get<bool>(at(sheet), "IsVisible"); }
    value_rows read(const place& cells) override { return read_values(at(cells)); }
    bool has_formulas(const place& cells) override { return holds_formulas(at(cells)); }
    std::vector<place> precedents(const place& cells) override;
    rect merged_area(const place& one) override { return merged_at(at(one.sheet), one.area.corner()); }
    std::unique_ptr<formula_source> formulas_from(int sheet) override {
        return std::make_unique<workbook_formulas>(book_.model(), at(sheet), 0);
    }
    line_writer::row_finder rows_of(int sheet) override { return calc::rows_of(at(sheet)); }
    point free_place(const place& beside, const block_size& size) override {
        return calc::free_place(book_.model(), at(beside.sheet), beside.area, size);
    }

    void check_writable(const place& cells) override;
    void as_one_step(const message& title, const std::function<void()>& writes) override {
        calc::as_one_step(book_.model(), book_.host().text(title), writes);
    }
    int add_sheet(const page& content) override;
    int copy_sheet(int sheet) override;
    void write(int sheet, const page& content) override;
    void try_values(const place& one,
                    const std::function<void(const std::function<void(double)>&)>& trials) override;
    void write_unrecorded(const place& one, const cell_value& value) override;
    void show(int sheet) override { show_sheet(book_.model(), at(sheet)); }
    void freeze_rows(std::int64_t count) override;
    void undo(undo_direction direction) override;
    void save() override;
    std::filesystem::path file() override;

private:
    sheet_ref at(int sheet) const { return sheet_at(book_.model(), sheet); }
    range_ref at(const place& cells) const { return range_at(book_.model(), cells); }
    ref<css::sheet::XNamedRanges> names_in(int scope) const {
        return scope == whole_document ? names_of(book_.model()) : names_of(at(scope));
    }
    void check_names(const page& content) const;

    workbook& book_;
};

} // namespace calclife::calc
